#include "Hierarchy.h"

#include <tenon/scene/GameObject.h>

namespace tenon::detail
{

bool IsInTree(Node node, Node root)
{
    if (!root.Is(HasChildren))
        return node == root;
    while (node && node != root)
        node = node.GetParent();
    return node == root;
}

bool IsSeenFrom(Node start, Node descendant)
{
    return descendant.GetObject()->IsValid() || !start.GetObject()->IsValid();
}

void Hierarchy::NoteChange(Node parent)
{
    ++_revision;
    if (_cursor.parent == parent)
        _cursor = {};
}

void Hierarchy::Link(Node child, Node parent, Node before)
{
    Touch(child);
    const Slot slot = child.GetSlot();
    Slot& first = parent.GetLinks().firstChild;
    NodeLinks& links = child.GetLinks();
    links.parent = parent.GetSlot();
    if (first == 0)
        first = links.next = links.previous = slot;
    else
    {
        links.next = before ? before.GetSlot() : first;
        links.previous = std::exchange(Node::At(links.next).GetLinks().previous, slot);
        Node::At(links.previous).GetLinks().next = slot;
        if (before && before.GetSlot() == first)
            first = slot;
    }
    child.Set(HasParent);
    parent.Set(HasChildren);
    ++parent.page->childCounts[parent.lane];
    NoteChange(parent);
}

void Hierarchy::Unlink(Node child)
{
    const Node parent = child.GetParent();
    if (!parent)
        return;
    Touch(child);
    NodeLinks& links = child.GetLinks();
    Node::At(links.previous).GetLinks().next = links.next;
    Node::At(links.next).GetLinks().previous = links.previous;
    Slot& first = parent.GetLinks().firstChild;
    if (--parent.page->childCounts[parent.lane] == 0)
    {
        first = 0;
        parent.Clear(HasChildren);
    }
    else if (first == child.GetSlot())
        first = links.next;
    links.parent = links.next = links.previous = 0;
    child.Clear(HasParent);
    NoteChange(parent);
}

Node Hierarchy::GetChild(Node parent, std::uint32_t index, bool mayRemember)
{
    const std::uint32_t count = parent.page->childCounts[parent.lane];
    Cursor at{parent, Node::At(parent.GetLinks().firstChild), 0, parent.GetRecord().generation};
    const auto stepsForward = [&](const Cursor& from) { return (index + count - from.index) % count; };
    const auto distance = [&](const Cursor& from) { return std::min(stepsForward(from), count - stepsForward(from)); };
    if (_cursor.parent == parent && _cursor.generation == at.generation && distance(_cursor) < distance(at))
        at = _cursor;

    const auto link = stepsForward(at) == distance(at) ? &NodeLinks::next : &NodeLinks::previous;
    for (std::uint32_t steps = distance(at); steps > 0; --steps)
        at.child = Node::At(at.child.GetLinks().*link);
    at.index = index;
    // A small family is quick to walk, and must not push out the large one whose loop it is part of.
    if (mayRemember && count > 16 && parent.GetObject()->IsValid())
        _cursor = at;
    return at.child;
}

void MarkDescendantsStale(Node node)
{
    // Family by family, which never climbs back up. Whatever is below a stale node is stale already.
    if (node.Is(Stale))
        return;
    thread_local std::vector<Node> overflow;
    std::array<Slot, 256> parents;
    std::size_t waiting = 0;
    parents[waiting++] = node.GetSlot();
    for (Node near = node; waiting > 0 || !overflow.empty();)
    {
        if (waiting == 0)
        {
            parents[waiting++] = overflow.back().GetSlot();
            overflow.pop_back();
        }
        near = near.Beside(parents[--waiting]);
        const Slot first = near.GetLinks().firstChild;
        Slot child = first;
        do
        {
            near = near.Beside(child);
            if (near.IsFreshParent())
            {
                if (waiting < parents.size()) [[likely]]
                    parents[waiting++] = child;
                else
                    overflow.push_back(near);
            }
            near.MarkStale();
            child = near.GetLinks().next;
        } while (child != first);
    }
}

Node NextDescendant(Node start, Node current, bool includeInactive)
{
    Node next = NextInTree(start, current);
    while (next && !(IsSeenFrom(start, next) && (includeInactive || DataOf(next).activeInHierarchy)))
        next = NextInTree(start, next, false);
    return next;
}

Node NextAncestor(Node /*start*/, Node current, bool includeInactive)
{
    Node next = current.GetParent();
    while (next && !includeInactive && !DataOf(next).activeInHierarchy)
        next = next.GetParent();
    return next;
}

} // namespace tenon::detail
