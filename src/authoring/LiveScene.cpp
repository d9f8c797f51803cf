#include "LiveScene.h"

#include <algorithm>
#include <unordered_map>

namespace tenon::editor
{

void LiveScene::Receive(protocol::LiveOutline outline)
{
    _objects = std::move(outline.objects);
    std::unordered_map<ObjectId, std::uint32_t> indices;
    std::vector<Outline::Link> links;
    for (const protocol::LiveObject& object : _objects)
    {
        const auto parent = indices.find(object.parent);
        links.push_back({object.id, parent != indices.end() ? parent->second : NoObject});
        indices.emplace(object.id, links.size() - 1);
    }
    _outline = Outline(std::move(links));
    _hasBegun = true;
}

void LiveScene::Receive(const protocol::Inspected& inspected)
{
    _inspected = inspected.objects;
    _states.clear();
    for (const protocol::InspectedObject& object : _inspected)
    {
        Element element = Element::Parse(object.xml);
        ObjectState state{object.id, ObjectDefaults()};
        for (auto& [name, value] : state.attributes.attributes)
            value = element.Get(name, value);
        for (Element& component : element.children)
            state.components.push_back({{}, std::move(component)});
        AssignKeys(state);
        _states[object.id] = std::move(state);
    }
}

void LiveScene::Receive(const protocol::Copied& copied)
{
    if (const auto receive = std::exchange(_receiveCopy, {}))
        receive(copied.xml);
}

void LiveScene::Receive(const protocol::Duplicated& duplicated)
{
    if (const auto receive = std::exchange(_receiveDuplicates, {}))
        receive(duplicated.objects);
}

const protocol::InspectedObject* LiveScene::FindInspected(ObjectId object) const
{
    const auto found = std::ranges::find(_inspected, object, &protocol::InspectedObject::id);
    return found != _inspected.end() ? &*found : nullptr;
}

void LiveScene::Do(std::string label, FunctionRef<void()> edit, Gesture gesture)
{
    _pending = {std::move(label), gesture};
    edit();
    if (_pending.there.empty())
        return;
    _redoable.clear();
    if (gesture != Gesture::None && !_undoable.empty() && _undoable.back().gesture == gesture)
    {
        Step& last = _undoable.back();
        std::ranges::move(last.there, std::back_inserter(_pending.there));
        last.there = std::move(_pending.there);
        std::ranges::move(_pending.back, std::back_inserter(last.back));
    }
    else
        _undoable.push_back(std::move(_pending));
}

void LiveScene::Travel(std::vector<Step>& from, std::vector<Step>& to)
{
    if (from.empty())
        return;
    Step& step = to.emplace_back(std::move(from.back()));
    from.pop_back();
    std::ranges::for_each(step.there, _send);
    std::swap(step.there, step.back);
    step.gesture = Gesture::None;
}

void LiveScene::Cancel(Gesture gesture)
{
    if (gesture == Gesture::None || _undoable.empty() || _undoable.back().gesture != gesture)
        return;
    Undo();
    _redoable.clear();
}

ObjectSummary LiveScene::Summarize(std::uint32_t object)
{
    return {_objects[object].name, _objects[object].isActive, _objects[object].type};
}

std::optional<ObjectState> LiveScene::Describe(ObjectId object)
{
    const auto found = _states.find(object);
    return found != _states.end() ? std::optional(found->second) : std::nullopt;
}

void LiveScene::SetAttribute(ObjectId object, const std::string& name, const std::string& value)
{
    _send(protocol::SetAttribute{object, name, value});
    const std::uint32_t index = _outline.IndexOf(object);
    std::optional<std::string> old;
    if (const auto state = _states.find(object); state != _states.end())
    {
        old = state->second.attributes.Get(name);
        state->second.attributes.Set(name, value);
    }
    else if (index != NoObject && name == "active")
        old = _objects[index].isActive ? "true" : "false";
    if (!old)
        return;
    _pending.there.insert(_pending.there.begin(), protocol::SetAttribute{object, name, *old});
    _pending.back.emplace_back(protocol::SetAttribute{object, name, value});
}

void LiveScene::SetFields(const ComponentKey& component, Element fields)
{
    if (fields.IsEmpty())
        return;
    const auto state = _states.find(component.object);
    std::span<ComponentState> components =
        state != _states.end() ? state->second.components : std::span<ComponentState>();
    const auto present = std::ranges::find(components, component, &ComponentState::key);
    _send(protocol::SetFields{component, fields.ToXml()});
    if (present == components.end())
        return;

    Element old = fields;
    for (auto& [name, value] : old.attributes)
        value = present->element.Get(name, name == "enabled" ? "true" : "");
    for (Element& list : old.children)
        list = present->element.GetChild(list.name);
    present->element.Overlay(fields);
    _pending.there.insert(_pending.there.begin(), protocol::SetFields{component, old.ToXml()});
    _pending.back.emplace_back(protocol::SetFields{component, fields.ToXml()});
}

void LiveScene::AddComponent(ObjectId object, Element component)
{
    _send(protocol::AddComponent{object, component.ToXml()});
}

void LiveScene::RemoveComponent(const ComponentKey& component)
{
    _send(protocol::RemoveComponent{component});
}

void LiveScene::Add(Element scene, ObjectId parent, ObjectId before)
{
    _send(protocol::AddObjects{scene.ToXml(), parent, before});
}

void LiveScene::Remove(Objects objects)
{
    _send(protocol::RemoveObjects{_outline.TopsOf(objects)});
}

void LiveScene::Move(Objects objects, ObjectId parent, ObjectId before)
{
    _send(protocol::MoveObjects{_outline.TopsOf(objects), parent, before});
}

void LiveScene::Copy(Objects objects, std::function<void(std::string)> receive)
{
    _receiveCopy = std::move(receive);
    _send(protocol::CopyObjects{_outline.TopsOf(objects)});
}

void LiveScene::Duplicate(Objects objects, std::function<void(std::vector<ObjectId>)> receive)
{
    _receiveDuplicates = std::move(receive);
    _send(protocol::DuplicateObjects{_outline.TopsOf(objects)});
}

} // namespace tenon::editor
