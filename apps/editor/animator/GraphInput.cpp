// GraphView's mouse, keys and edits.

#include "GraphView.h"

#include "AnimatorEdits.h"
#include "Numbers.h"

#include <QMouseEvent>
#include <QPainterPath>

namespace tenon::editor
{
namespace
{

void PutAt(Element& state, const QPointF& place)
{
    state.Set("positionX", FormatReal(std::round(place.x() / 10) * 10 + 0.0));
    state.Set("positionY", FormatReal(std::round(place.y() / 10) * 10 + 0.0));
}

/// With every field written.
Element& AppendItem(const TypeCatalog& types, Element& animator, const std::string& list)
{
    const std::vector<FieldSchema>& fields = types.Find("Animator")->fields;
    Element item = types.SpellingOfItem(std::ranges::find(fields, list, &FieldSchema::name)->value.item[0]).defaults;
    item.children.clear();
    return animator.GetChild(list).children.emplace_back(std::move(item));
}

} // namespace

const GraphView::Node* GraphView::NodeAt(const QPointF& point) const
{
    const auto found = std::find_if(_nodes.rbegin(), _nodes.rend(),
                                    [&](const Node& node) { return node.rect.contains(ToGraph(point)); });
    return found != _nodes.rend() ? &*found : nullptr;
}

GraphView::Part GraphView::PartAt(const QPointF& point) const
{
    if (const Node* node = NodeAt(point))
        return node != &_nodes.back() ? Part{"states", static_cast<std::size_t>(node - _nodes.data())} : Part();
    QPainterPathStroker stroker;
    stroker.setWidth(12);
    for (const Arrow& arrow : _arrows)
    {
        QPainterPath path;
        path.addPolygon(arrow.line);
        if (stroker.createStroke(path).contains(ToGraph(point)))
            return {"transitions", arrow.transition};
    }
    return {};
}

void GraphView::Select(const Part& part)
{
    if (std::exchange(_selected, part) != part)
        selectionChanged();
    update();
}

void GraphView::Edit(const char* label, FunctionRef<void(Element&)> change, Gesture gesture)
{
    _isFramed = false;
    const auto placeAndChange = [&](Element& animator, std::size_t)
    {
        const std::vector<Vec2> places = LayOutStates(animator);
        for (std::size_t index = 0; Element * state : animator.GetChild("states").GetItems())
            if (const Vec2& place = places[index++];
                place != Vec2{ToFloat(state->Get("positionX")), ToFloat(state->Get("positionY"))})
                PutAt(*state, {place.x, place.y});
        change(animator);
    };
    Place(*_form).Change(label, placeAndChange, gesture);
}

void GraphView::AddState(const std::string& clip, const QPointF& place)
{
    const Part added{"states", ListOf(GetAnimator(), "states").size()};
    Edit("Add State",
         [&](Element& animator)
         {
             const std::string name = FindFreeName(animator, "states", clip.empty() ? "New State" : clip);
             Element& state = AppendItem(*_form->types, animator, "states");
             state.Set("name", name);
             state.Set("clip", clip);
             PutAt(state, place);
         });
    Select(added);
}

void GraphView::AddTransition(const std::string& from, const std::string& to)
{
    const Part added{"transitions", ListOf(GetAnimator(), "transitions").size()};
    Edit("Add Transition",
         [&](Element& animator)
         {
             Element& transition = AppendItem(*_form->types, animator, "transitions");
             transition.Set("from", from);
             transition.Set("to", to);
             // With neither this nor a condition, it would be taken at once.
             transition.Set("exitTime", from.empty() ? "0" : "1");
         });
    Select(added);
}

void GraphView::DeleteSelected()
{
    const Part part = _selected;
    Select({});
    if (!part.list.empty())
        Edit(part.list == "states" ? "Delete State" : "Delete Transition",
             [&](Element& animator) { animator.GetChild(part.list).RemoveItem(part.index); });
}

void GraphView::mousePressEvent(QMouseEvent* event)
{
    _mouse = event->position();
    const Node* node = NodeAt(_mouse);
    if (const std::optional<std::string> from = std::exchange(_linking, std::nullopt);
        from && node != nullptr && node != &_nodes.back() && event->button() == Qt::LeftButton)
        return AddTransition(*from, std::string(node->name));
    if (event->button() == Qt::MiddleButton)
        return;
    Select(PartAt(_mouse));
    if (_selected.list == "states" && event->button() == Qt::LeftButton)
        _grip = ToGraph(_mouse) - node->rect.center();
    _gesture = NewGesture();
}

void GraphView::mouseMoveEvent(QMouseEvent* event)
{
    const QPointF way = event->position() - std::exchange(_mouse, event->position());
    if (_grip && _selected.list == "states")
        Edit(
            "Move State", [&](Element& animator)
            { PutAt(*animator.GetChild("states").GetItems().at(_selected.index), ToGraph(_mouse) - *_grip); },
            _gesture);
    else if (event->buttons().testAnyFlags(Qt::LeftButton | Qt::MiddleButton))
    {
        _pan += way;
        _isFramed = false;
    }
    else if (!_linking)
        return;
    update();
}

void GraphView::mouseReleaseEvent(QMouseEvent* /*event*/)
{
    _grip.reset();
}

void GraphView::wheelEvent(QWheelEvent* event)
{
    const QPointF fixed = ToGraph(event->position());
    _zoom = std::clamp(_zoom * std::pow(1.15, event->angleDelta().y() / 120.0), 0.2, 2.0);
    _pan = event->position() - fixed * _zoom;
    _isFramed = false;
    update();
}

void GraphView::keyPressEvent(QKeyEvent* event)
{
    event->setAccepted(event->key() == Qt::Key_Escape && std::exchange(_linking, std::nullopt));
    update();
}

void GraphView::contextMenuEvent(QContextMenuEvent* event)
{
    Select(PartAt(event->pos()));
    QMenu* menu = MakePopupMenu(this);
    if (const Node* node = NodeAt(event->pos()))
    {
        AddAction(*menu, "Make Transition", [this, name = node->name] { _linking = name; });
        AddAction(
            *menu, "Set as Entry", [this, name = node->name] { Place(*_form).Write("entry", name); },
            node != &_nodes.back());
    }
    else if (_selected.list.empty())
    {
        const QPointF place = ToGraph(event->pos());
        AddAction(*menu, "New State", [this, place] { AddState("", place); });
        QMenu* clips = menu->addMenu("New State from Clip");
        for (const std::string& clip : _form->Suggest("states", "clip"))
            AddAction(*clips, ToQt(clip), [this, clip, place] { AddState(clip, place); });
        clips->setEnabled(!clips->isEmpty());
    }
    if (!_selected.list.empty())
        AddAction(*menu, "Delete", [this] { DeleteSelected(); });
    menu->popup(event->globalPos());
}

} // namespace tenon::editor
