#pragma once

#include "Controls.h"
#include "FileForms.h"

namespace tenon::editor
{

/// A file of the project: its picture and facts, and the fields of a material or of the project's settings. It points
/// into the session's types.
class FileInspector : public QWidget
{
public:
    FileInspector(Session& session, std::filesystem::path file, const std::function<void(std::filesystem::path)>& open);
    ~FileInspector() override;

    const std::filesystem::path& GetFile() const { return _file; }
    void Refresh();

private:
    QString ListFacts() const;

    Session* _session;
    std::filesystem::path _file;
    std::unique_ptr<FileForm> _form;
    Control* _fields = nullptr;
    QLabel* _picture = MakeLabel("");
    QLabel* _facts = MakeDimLabel();
};

} // namespace tenon::editor
