#include "AnimatorPanel.h"

#include <QScrollArea>

namespace tenon::editor
{

AnimatorPanel::AnimatorPanel(Session& session) : _form(session, "Animator", 0)
{
    auto* side = new QWidget();
    _side = MakeColumn(side, 0, 6);
    _side->setContentsMargins(0, 6, 6, 6);
    _title->setIndent(8);
    _side->addWidget(_title);
    _side->addStretch();
    auto* scroller = new QScrollArea();
    scroller->setWidget(side);
    scroller->setWidgetResizable(true);
    scroller->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    _body->addWidget(_graph);
    _body->addWidget(scroller);
    _body->setStretchFactor(0, 1);
    _body->setSizes({700, 310});
    QVBoxLayout* column = MakeColumn(this);
    column->addWidget(_hint);
    column->addWidget(_body);

    const auto noteChange = [this]
    {
        if (std::exchange(_typesRevision, _form.types->GetRevision()) != _typesRevision)
            for (Control** control : {&_parameters, &_fields})
                Dispose(std::exchange(*control, nullptr));
        _refreshing.Request();
    };
    for (Signal<>* signal : {&session.changed, &session.selectionChanged, &_graph->selectionChanged})
        signal->Connect(this, noteChange);
    Refresh();
}

// Its controls go first, because they use the form.
AnimatorPanel::~AnimatorPanel()
{
    qDeleteAll(findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
}

void AnimatorPanel::Refresh()
{
    Session& session = *_form.session;
    const std::optional<ObjectState> object =
        session.GetSelection().empty() ? std::nullopt : session.GetScene().Describe(session.GetSelection().back());
    const bool hasAnimator = object && object->Find("Animator") != nullptr && _form.types->Find("Animator") != nullptr;
    _hint->setVisible(!hasAnimator);
    _body->setVisible(hasAnimator);
    if (!hasAnimator)
        return;
    const bool isAnother = _form.keys.empty() || _form.keys[0].object != object->id;
    _form.Show({&*object, 1});
    _graph->Refresh(session.GetLive() != nullptr ? session.GetLive()->FindInspected(object->id) : nullptr);
    if (isAnother)
        _graph->FrameAll();
    ShowFields();
}

void AnimatorPanel::ShowFields()
{
    const std::vector<FieldSchema>& all = _form.types->Find("Animator")->fields;
    const GraphView::Part& part = _graph->GetSelected();
    if (_parameters == nullptr)
        _side->insertWidget(
            _side->count() - 1,
            _parameters = MakeFieldList(Place(_form), {&*std::ranges::find(all, "parameters", &FieldSchema::name), 1}));
    if (std::exchange(_fieldsOf, part) != part)
        Dispose(std::exchange(_fields, nullptr));
    if (_fields == nullptr && !part.list.empty())
    {
        const ValueSchema& item = std::ranges::find(all, part.list, &FieldSchema::name)->value.item[0];
        _fields = MakeFieldList(Place(_form).Item(part.list, part.index, item), _form.types->MembersOf(item));
        _side->insertWidget(1, _fields);
    }
    _title->setVisible(!part.list.empty());
    _title->setText(part.list == "states" ? "State" : "Transition");
    _parameters->Refresh();
    if (_fields != nullptr)
        _fields->Refresh();
}

} // namespace tenon::editor
