#include "WorldState.h"

namespace tenon
{
namespace
{

using detail::Node;

bool IsFindable(Node node)
{
    return node.GetObject()->IsValid() && DataOf(node).activeInHierarchy;
}

/// The first result in hierarchy order, in one pass over storage: a tree is searched only if it could be the first.
GameObject* FindFirst(FunctionRef<GameObject*(Node)> match)
{
    detail::WorldState& world = detail::WorldState::Current();
    GameObject* best = nullptr;
    Node bestRoot;
    const auto searchTree = [&](Node root)
    {
        if (root.Is(detail::HasParent) || (best != nullptr && !world.scenes.IsRootBefore(root, bestRoot)))
            return;
        for (Node node = root; node; node = NextInTree(root, node, IsFindable(node)))
        {
            if (GameObject* found = IsFindable(node) ? match(node) : nullptr)
            {
                best = found;
                bestRoot = root;
                return;
            }
        }
    };
    world.objects.ForEach(searchTree);
    return best;
}

} // namespace

GameObject* GameObject::Create(std::string_view name)
{
    detail::WorldState& world = detail::WorldState::Current();
    if (world.parallel.IsRunning()) [[unlikely]]
    {
        world.parallel.Queue([text = std::string(name)] { Create(text); });
        return nullptr;
    }
    const Node node = world.objects.Create(name, world.scenes.GetActiveIndex());
    DataOf(node).activeInHierarchy = true;
    return node.GetObject();
}

GameObject* GameObject::Find(std::string_view name)
{
    const std::size_t slash = name.find('/');
    const auto match = [&](Node node) -> GameObject*
    {
        if (DataOf(node).name == name)
            return node.GetObject();
        if (slash == std::string_view::npos || DataOf(node).name != name.substr(0, slash))
            return nullptr;
        const Transform* below = node.GetTransform()->Find(name.substr(slash + 1));
        return below != nullptr && IsFindable(Node::Of(below)) ? below->GetGameObject() : nullptr;
    };
    return FindFirst(match);
}

GameObject* GameObject::FindWithTag(std::string_view tag)
{
    return FindFirst([&](Node node) { return node.GetObject()->CompareTag(tag) ? node.GetObject() : nullptr; });
}

std::vector<GameObject*> GameObject::FindAllWithTag(std::string_view tag)
{
    std::vector<GameObject*> found;
    for (const Node root : detail::WorldState::Current().scenes.GetAllRoots())
        for (Node node = root; node; node = NextInTree(root, node, IsFindable(node)))
            if (IsFindable(node) && node.GetObject()->CompareTag(tag))
                found.push_back(node.GetObject());
    return found;
}

void GameObject::SetName(std::string_view name)
{
    if (!GetNode().GetWorld().parallel.Queue([this, text = std::string(name)] { _data.name = text; }))
        _data.name = name;
}

Scene* GameObject::GetScene() const
{
    return &GetNode().GetWorld().scenes.At(_data.scene);
}

void GameObject::SetActive(bool active)
{
    const Node node = GetNode();
    if (node.GetWorld().parallel.Queue([this, active] { SetActive(active); }) || _data.activeSelf == active)
        return;
    _data.activeSelf = active;
    node.GetWorld().lifecycle.SyncTrees({&node, 1});
}

const std::string& GameObject::GetTag() const
{
    return GetNode().GetWorld().tags.NameOf(_data.tag);
}

void GameObject::SetTag(std::string_view tag)
{
    detail::WorldState& world = GetNode().GetWorld();
    if (!world.parallel.Queue([this, text = std::string(tag)] { SetTag(text); }))
        _data.tag = world.tags.NumberOf(tag);
}

void GameObject::SetLayerIndex(int layer)
{
    if (layer < 0 || layer >= LayerCount)
        Log::Error("cannot put '{}' on layer {}: layers are from 0 to {}", GetName(), layer, LayerCount - 1);
    else if (!GetNode().GetWorld().parallel.Queue([this, layer] { SetLayerIndex(layer); }))
    {
        GetNode().GetDrawFlags().layer = layer & (LayerCount - 1);
        // Physics looks again only at what is marked.
        Touch(GetNode());
    }
}

void GameObject::SetStatic(bool isStatic)
{
    if (!GetNode().GetWorld().parallel.Queue([this, isStatic] { SetStatic(isStatic); }))
        GetNode().GetDrawFlags().isStatic = isStatic;
}

void GameObject::SetCheckFrustum(bool check)
{
    if (!GetNode().GetWorld().parallel.Queue([this, check] { SetCheckFrustum(check); }))
        GetNode().GetDrawFlags().ignoresFrustum = !check;
}

ObjectId GameObject::ReadObjectId() const
{
    return _data.id;
}

const std::string& GameObject::ReadObjectName() const
{
    return _data.name;
}

} // namespace tenon
