#pragma once

#include "FileView.h"
#include "session/Commands.h"

#include <QListWidget>
#include <QTreeWidget>

namespace tenon::editor
{

/// The project's folders and files.
class ProjectPanel : public QWidget
{
public:
    /// `open` is given a file that the user wants to open.
    ProjectPanel(Session& session, std::function<void(std::filesystem::path)> open);

    /// Asks for its name, and shows it.
    void Create(FileKind kind);
    void Reveal(const std::filesystem::path& file);
    void BeginRename();
    void DuplicateSelected();
    void DeleteSelected();
    void SelectAll() { _list->selectAll(); }

private:
    void Rebuild();
    void AddFolders(QTreeWidgetItem& parent, const std::filesystem::path& folder, int depth);
    void ListFiles();
    void ShowFolder(const std::filesystem::path& folder);
    void FillMenu(QMenu& menu);
    void Rename(const QListWidgetItem& item);
    void Drop(const Dragged& dragged, const std::filesystem::path& folder);

    Session* _session;
    std::function<void(std::filesystem::path)> _open;
    std::filesystem::path _folder = "assets";
    FileView<QTreeWidget>* _tree = new FileView<QTreeWidget>();
    FileView<QListWidget>* _list = new FileView<QListWidget>();
    QLabel* _place = MakeDimLabel();
    QLineEdit* _search = MakeSearchBox();
    Deferred _rebuilding{[this] { Rebuild(); }, 30};
};

} // namespace tenon::editor
