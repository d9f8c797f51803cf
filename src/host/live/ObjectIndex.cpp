#include "ObjectIndex.h"

#include "Ids.h"

#include <unordered_set>

namespace tenon::host
{

using detail::Node;

GameObject* ObjectIndex::Find(ObjectId id)
{
    if (const auto found = _objects.find(id); found != _objects.end() && found->second)
        return found->second;
    if (id == ObjectId::None || std::exchange(_isComplete, true))
        return nullptr;
    _objects.clear();
    _objects.reserve(_world->objects.GetCount());
    _world->objects.ForEach([this](Node node) { _objects.emplace(DataOf(node).id, node.GetObject()); });
    return Find(id);
}

std::vector<GameObject*> ObjectIndex::Find(std::span<const ObjectId> ids)
{
    std::vector<GameObject*> objects;
    for (const ObjectId id : ids)
        if (GameObject* object = Find(id))
            objects.push_back(object);
    return objects;
}

Component* ObjectIndex::Find(const protocol::ComponentKey& key)
{
    const GameObject* object = Find(key.object);
    if (object == nullptr)
        return nullptr;
    int earlier = 0;
    for (Component* component : object->GetComponents<Component>())
        if (component->GetTypeName() == key.type && earlier++ == key.ordinal)
            return component;
    return nullptr;
}

std::vector<GameObject*> ObjectIndex::FindTopmost(std::span<const ObjectId> ids)
{
    std::vector<GameObject*> objects = Find(ids);
    const std::unordered_set<const GameObject*> all(objects.begin(), objects.end());
    const auto isBelowAnother = [&](const GameObject* object)
    {
        Node above = Node::Of(object).GetParent();
        while (above && !all.contains(above.GetObject()))
            above = above.GetParent();
        return static_cast<bool>(above);
    };
    std::erase_if(objects, isBelowAnother);
    return objects;
}

Object* ObjectIndex::Resolve(std::string_view reference, std::string& problem)
{
    const std::size_t slash = reference.find('/');
    GameObject* object = Find(ParseId(reference.substr(0, slash)).value_or(ObjectId::None));
    if (object == nullptr)
        problem = fmt::format("no object has the id '{}'", reference.substr(0, slash));
    if (object == nullptr || slash == std::string_view::npos)
        return object;
    const std::string_view wanted = reference.substr(slash + 1);
    for (Component* component : object->GetComponents<Component>())
        if (component->GetTypeName() == wanted || component->GetId() == ParseId(wanted))
            return component;
    problem = fmt::format("'{}' has no component '{}'", object->GetName(), wanted);
    return nullptr;
}

} // namespace tenon::host
