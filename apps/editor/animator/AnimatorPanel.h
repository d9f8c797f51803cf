#pragma once

#include "GraphView.h"
#include "inspector/Controls.h"

#include <QSplitter>

namespace tenon::editor
{

/// The graph of the selected object's Animator, with its parameters and the fields of the chosen state or transition.
class AnimatorPanel : public QWidget
{
public:
    explicit AnimatorPanel(Session& session);
    ~AnimatorPanel() override;

    GraphView& GetGraph() { return *_graph; }

private:
    void Refresh();
    void ShowFields();

    ComponentForm _form;
    QLabel* _hint = MakeHint("Select an object that has an Animator.");
    QSplitter* _body = new QSplitter();
    GraphView* _graph = new GraphView(_form);
    QVBoxLayout* _side = nullptr;
    QLabel* _title = MakeBoldLabel("");
    /// These point into the session's types.
    Control* _parameters = nullptr;
    Control* _fields = nullptr;
    GraphView::Part _fieldsOf;
    std::uint64_t _typesRevision = 0;
    Deferred _refreshing{[this] { Refresh(); }};
};

} // namespace tenon::editor
