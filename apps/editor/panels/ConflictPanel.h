#pragma once

#include "ConflictEdits.h"
#include "session/Session.h"

#include <QPushButton>
#include <QTreeWidget>

namespace tenon::editor
{

/// What a merge left undecided in the open scene, or in the selected material if that has any.
class ConflictPanel : public QWidget
{
public:
    /// `reveal` brings the panel into view.
    ConflictPanel(Session& session, std::function<void()> reveal);

private:
    void Refresh();
    void Fill();
    void UpdateButtons();
    void ShowObjects();
    std::vector<std::size_t> GetChosen() const;
    void Resolve(const std::string& label, std::optional<merge::Side> winner);

    Session* _session;
    std::function<void()> _reveal;
    std::filesystem::path _file;
    std::vector<Conflict> _conflicts;
    QLabel* _summary = MakeDimLabel();
    QLabel* _hint = MakeHint("There are no merge conflicts in this scene.");
    QWidget* _contents = new QWidget();
    QTreeWidget* _table = new QTreeWidget();
    std::vector<QPushButton*> _buttons;
    Deferred _refreshing{[this] { Refresh(); }};
};

} // namespace tenon::editor
