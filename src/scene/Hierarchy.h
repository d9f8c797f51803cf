#pragma once

#include <tenon/scene/detail/Storage.h>

namespace tenon::detail
{

/// The node after `current` in a depth-first walk of `root`'s tree; empty at the end. No walk recurses, so any depth
/// is safe.
inline Node NextInTree(Node root, Node current, bool enterChildren = true)
{
    if (enterChildren && current.Is(HasChildren))
        return Node::At(current.GetLinks().firstChild);
    while (current != root)
    {
        const NodeLinks& links = current.GetLinks();
        const Node parent = Node::At(links.parent);
        if (links.next != parent.GetLinks().firstChild)
            return Node::At(links.next);
        current = parent;
    }
    return {};
}

/// `root` first, then its descendants, depth first.
template <class Visit>
void ForEachInTree(Node root, Visit visit)
{
    for (Node node = root; node; node = NextInTree(root, node))
        visit(node);
}

template <class Visit>
void ForEachChild(Node parent, Visit visit)
{
    Slot child = parent.GetLinks().firstChild;
    for (std::uint32_t left = parent.page->childCounts[parent.lane]; left > 0; --left)
    {
        visit(Node::At(child));
        child = Node::At(child).GetLinks().next;
    }
}

bool IsInTree(Node node, Node root);

/// A search misses what is destroyed, unless it starts from something that is too, as in OnDestroy.
bool IsSeenFrom(Node start, Node descendant);

/// A world's parent and child links.
class Hierarchy
{
public:
    /// Puts a root among `parent`'s children: ahead of `before`, or last.
    void Link(Node child, Node parent, Node before = {});
    /// Makes it a root, if it is not one.
    void Unlink(Node child);

    /// Counting up or down through one parent's children takes constant time a step, if `mayRemember`.
    Node GetChild(Node parent, std::uint32_t index, bool mayRemember);

    /// Grows with every change.
    std::uint64_t GetRevision() const { return _revision; }

private:
    struct Cursor
    {
        Node parent;
        Node child;
        std::uint32_t index = 0;
        /// The parent's, in case its slot has gone to another.
        std::uint32_t generation = 0;
    };

    void NoteChange(Node parent);

    std::uint64_t _revision = 0;
    Cursor _cursor;
};

} // namespace tenon::detail
