#include "WorldState.h"

#include <tenon/scene/Lifetime.h>

namespace tenon
{

using detail::Node;

Scene::Scene(Key /*key*/, detail::WorldState& world, std::uint16_t index, std::string name)
    : _world(&world), _index(index), _name(std::move(name)), _origin(std::make_unique<detail::SceneOrigin>())
{
}

Scene::~Scene() = default;

std::vector<GameObject*> Scene::GetRootGameObjects() const
{
    std::vector<GameObject*> roots;
    for (const Node root : _world->scenes.GetRoots(_index))
        roots.push_back(root.GetObject());
    return roots;
}

std::vector<GameObject*> Scene::GetGameObjects() const
{
    std::vector<GameObject*> objects;
    for (const Node root : _world->scenes.GetRoots(_index))
        for (Node node = root; node; node = NextDescendant(root, node, true))
            objects.push_back(node.GetObject());
    return objects;
}

std::vector<GameObject*> Scene::GetGameObjects(int layer) const
{
    std::vector<GameObject*> objects = GetGameObjects();
    std::erase_if(objects, [layer](const GameObject* object) { return object->GetLayerIndex() != layer; });
    return objects;
}

void Scene::AddGameObject(GameObject* object)
{
    if (object == nullptr || _world->parallel.Queue([this, object] { AddGameObject(object); }))
        return;
    const Node node = Node::Of(object);
    if (&node.GetWorld() != _world)
        Log::Error("cannot move '{}' to the scene '{}': they are in different worlds", object->GetName(), _name);
    // Leaving an inactive parent runs hooks, which may have given it another.
    else if (object->IsValid() && object->GetTransform()->SetParent(nullptr) && !node.Is(detail::HasParent))
    {
        detail::MoveTreeToScene(node, _index);
        DataOf(node).rootOrder = _world->objects.NextRootOrder();
    }
}

void Scene::RemoveGameObject(GameObject* object)
{
    if (object == nullptr || object->GetScene() == this)
        Destroy(object);
    else
        Log::Error("cannot remove '{}' from the scene '{}': it is in '{}'", object->GetName(), _name,
                   object->GetScene()->GetName());
}

} // namespace tenon
