#pragma once

#include <tenon/scene/Transform.h>

namespace tenon
{

class MonoBehaviour;

namespace detail
{

enum class Verdict : std::uint8_t
{
    Unknown,
    No,
    Yes
};

/// Whether each registered type is a T. One dynamic_cast settles it for all instances of that type.
template <class T>
inline constinit std::array<std::atomic<Verdict>, MaxComponentTypes> verdicts{};

template <class T>
[[gnu::noinline]] bool Judge(Slot slot)
{
    const bool matches = dynamic_cast<T*>(ComponentAt(slot)) != nullptr;
    verdicts<T>[EntryOf(slot).typeIndex].store(matches ? Verdict::Yes : Verdict::No, std::memory_order_relaxed);
    return matches;
}

template <class T>
inline bool IsA(Slot slot)
{
    const Verdict verdict = verdicts<T>[EntryOf(slot).typeIndex].load(std::memory_order_relaxed);
    return verdict == Verdict::Yes || (verdict == Verdict::Unknown && Judge<T>(slot));
}

/// The slot is known to hold a T, which may be an interface that is no Component.
template <class T>
inline T* CastSlot(Slot slot)
{
    if constexpr (std::is_base_of_v<Component, T>)
        return static_cast<T*>(ComponentAt(slot));
    else
        return dynamic_cast<T*>(ComponentAt(slot));
}

/// Set when T is registered.
template <class T>
inline constinit std::uint16_t typeIndexOf = UINT16_MAX;

template <class T>
T* FindInChain(Slot slot)
{
    for (; slot != 0; slot = RecordOf(slot).next)
        if (IsA<T>(slot))
            return CastSlot<T>(slot);
    return nullptr;
}

template <class T>
inline T* FindComponent(Node node)
{
    CheckRead(node);
    constexpr bool IsScript = std::is_base_of_v<MonoBehaviour, T>;
    if constexpr (std::is_base_of_v<T, Transform>)
        return node.GetTransform();
    else if constexpr (!IsScript && std::is_base_of_v<Component, T>)
    {
        const Slot slot = node.GetFixedSlot(T::Kind);
        return slot != 0 && IsA<T>(slot) ? CastSlot<T>(slot) : nullptr;
    }
    else
    {
        const TypedComponent first = node.GetFirstScript();
        // Most often the first script is the very type that is asked for. With none, the index is 0, a built-in's.
        if constexpr (IsScript)
            if (first.GetTypeIndex() == typeIndexOf<T>) [[likely]]
                return static_cast<T*>(first.Get());
        return first.Get() != nullptr ? FindInChain<T>(ComponentAccess::GetSlot(*first.Get())) : nullptr;
    }
}

template <class T>
void CollectComponents(Node node, std::vector<T*>& found)
{
    for (Slot slot = node.GetSlot(); slot != 0; slot = RecordOf(slot).next)
        if (IsA<T>(slot))
            found.push_back(CastSlot<T>(slot));
}

/// The next object that a search from `start` looks at: depth first, or upwards. Empty at the end.
using SearchStep = Node (*)(Node start, Node current, bool includeInactive);
Node NextDescendant(Node start, Node current, bool includeInactive);
Node NextAncestor(Node start, Node current, bool includeInactive);

template <class T>
T* SearchFirst(Node start, SearchStep step, bool includeInactive)
{
    for (Node node = start; node; node = step(start, node, includeInactive))
        if (T* found = FindComponent<T>(node))
            return found;
    return nullptr;
}

template <class T>
std::vector<T*> SearchAll(Node start, SearchStep step, bool includeInactive)
{
    std::vector<T*> found;
    for (Node node = start; node; node = step(start, node, includeInactive))
        CollectComponents(node, found);
    return found;
}

} // namespace detail
} // namespace tenon
