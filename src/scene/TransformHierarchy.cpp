#include "AnimationModule.h"
#include "Pose.h"
#include "WorldState.h"

#include <tenon/core/Error.h>

namespace tenon
{

using detail::Node;

Transform* Transform::GetRoot() const
{
    Node root = GetNode();
    while (root.Is(detail::HasParent))
        root = root.GetParent();
    return root.GetTransform();
}

bool Transform::SetParent(Transform* parent, bool keepWorldPose)
{
    const Node node = GetNode();
    detail::WorldState& world = node.GetWorld();
    if (world.parallel.Queue([this, parent, keepWorldPose] { SetParent(parent, keepWorldPose); }))
        return true;

    const Node from = node.GetParent();
    const Node to = parent != nullptr ? Node::Of(parent) : Node{};
    const auto refuse = [&](std::string_view reason)
    {
        Log::Error("cannot make '{}' {}: {}", GetName(),
                   to ? fmt::format("a child of '{}'", parent->GetName()) : "a root", reason);
        return false;
    };
    if (to && !(IsValid() && parent->IsValid()))
        return refuse(IsValid() ? "that parent was destroyed" : "it was destroyed");
    if (to && &to.GetWorld() != &world)
        return refuse("they are in different worlds");
    if (to && IsInTree(to, node))
        return refuse("it would be its own ancestor, which is a cycle");
    LeaveBone(node, keepWorldPose);
    if (from == to)
        return true;

    if (keepWorldPose)
        ChangeParentSpace(node, from, to);
    world.hierarchy.Unlink(node);
    if (to)
    {
        world.hierarchy.Link(node, to);
        detail::MoveTreeToScene(node, DataOf(to).scene);
    }
    else
        DataOf(node).rootOrder = world.objects.NextRootOrder();
    world.lifecycle.SyncTrees({&node, 1});
    return true;
}

bool Transform::AttachToBone(Transform* parent, std::string_view bone, bool keepWorldPose)
{
    const Node node = GetNode();
    if (detail::ParallelScripts& parallel = node.GetWorld().parallel; parallel.IsRunning())
        return parallel.Queue([=, this, name = std::string(bone)] { AttachToBone(parent, name, keepWorldPose); });
    if (parent == nullptr || bone.empty())
    {
        Log::Error("cannot hang '{}' from a bone: that needs both a parent and a bone's name", GetName());
        return false;
    }
    // It may be this object's own, which SetParent is about to drop.
    const std::string name(bone);
    const detail::AnimationModule* animation = detail::animationModule;
    if ((animation != nullptr && !animation->MayHang(node, Node::Of(parent), name)) ||
        !SetParent(parent, keepWorldPose))
        return false;
    // A hook that SetParent set off may have moved it on.
    if (GetParent() != parent)
        return true;
    detail::Sockets::SetBone(node, name);
    if (animation != nullptr)
        animation->PlaceSocket(node);
    if (keepWorldPose)
        EnterBoneSpace(node);
    return true;
}

const std::string& Transform::GetBone() const
{
    return detail::Sockets::BoneOf(GetNode());
}

int Transform::GetChildCount() const
{
    return static_cast<int>(GetNode().page->childCounts[GetNode().lane]);
}

Transform* Transform::GetChild(int index) const
{
    if (index < 0 || index >= GetChildCount())
        throw Error(fmt::format("'{}' has no child {}: it has {}", GetName(), index, GetChildCount()));
    detail::WorldState& world = GetNode().GetWorld();
    return world.hierarchy.GetChild(GetNode(), static_cast<std::uint32_t>(index), !world.parallel.IsRunning())
        .GetTransform();
}

std::vector<Transform*> Transform::GetChildren() const
{
    std::vector<Transform*> children;
    children.reserve(static_cast<std::size_t>(GetChildCount()));
    ForEachChild(GetNode(), [&](Node child) { children.push_back(child.GetTransform()); });
    return children;
}

Transform* Transform::Find(std::string_view path) const
{
    const auto childNamed = [](Node parent, std::string_view name)
    {
        for (Node child = NextInTree(parent, parent); child; child = NextInTree(parent, child, false))
            if (IsSeenFrom(parent, child) && DataOf(child).name == name)
                return child;
        return Node{};
    };
    for (Node parent = GetNode(); parent;)
    {
        // A name may itself hold a slash.
        if (const Node whole = childNamed(parent, path))
            return whole.GetTransform();
        const std::size_t slash = path.find('/');
        if (slash == std::string_view::npos)
            break;
        parent = childNamed(parent, path.substr(0, slash));
        path.remove_prefix(slash + 1);
    }
    return nullptr;
}

bool Transform::IsChildOf(const Transform* ancestor) const
{
    return ancestor != nullptr && IsInTree(GetNode(), Node::Of(ancestor));
}

int Transform::GetSiblingIndex() const
{
    const Node node = GetNode();
    int index = 0;
    if (IsRoot())
    {
        for (const Node root : node.GetWorld().scenes.GetRoots(DataOf(node).scene))
            index += DataOf(root).rootOrder < DataOf(node).rootOrder ? 1 : 0;
        return index;
    }
    for (Node sibling = Node::At(node.GetParent().GetLinks().firstChild); sibling != node; ++index)
        sibling = Node::At(sibling.GetLinks().next);
    return index;
}

void Transform::SetSiblingIndex(int index)
{
    const Node node = GetNode();
    detail::WorldState& world = node.GetWorld();
    if (world.parallel.Queue([this, index] { SetSiblingIndex(index); }) || !IsValid())
        return;
    const auto place = static_cast<std::uint32_t>(std::max(index, 0));

    if (const Node parent = node.GetParent())
    {
        world.hierarchy.Unlink(node);
        const bool isLast = place >= parent.page->childCounts[parent.lane];
        world.hierarchy.Link(node, parent, isLast ? Node{} : world.hierarchy.GetChild(parent, place, false));
        return;
    }
    std::vector<Node> roots = world.scenes.GetRoots(DataOf(node).scene);
    std::erase(roots, node);
    roots.insert(roots.begin() + std::min<std::ptrdiff_t>(place, std::ssize(roots)), node);
    for (const Node root : roots)
        DataOf(root).rootOrder = world.objects.NextRootOrder();
}

} // namespace tenon
