#pragma once

#include "FileInspector.h"
#include "ObjectInspector.h"

#include <QScrollArea>

namespace tenon::editor
{

/// Shows whatever is selected: objects, or a file.
class InspectorPanel : public QScrollArea
{
public:
    /// `open` is given a file that the user wants to open.
    InspectorPanel(Session& session, std::function<void(std::filesystem::path)> open);

private:
    void NoteChange();
    void Refresh();
    void ShowFile(const std::filesystem::path& file);

    Session* _session;
    std::function<void(std::filesystem::path)> _open;
    QVBoxLayout* _column;
    QLabel* _hint = MakeHint("");
    ObjectInspector* _objects = nullptr;
    FileInspector* _file = nullptr;
    /// Of the types that those two point into.
    std::uint64_t _typesRevision = 0;
    /// Not at once, because a control's own handler may be what changed the scene.
    Deferred _refreshing{[this] { Refresh(); }};
};

} // namespace tenon::editor
