#pragma once

#include <tenon/core/Matrix.h>
#include <tenon/reflect/Description.h>

#include <atomic>

namespace tenon
{

class Transform;

/// The memory layout of objects and components. It is in a header so that a script's loop can inline the accessors;
/// nothing here is for games to use.
namespace detail
{

class ComponentPool;
class ObjectStore;
struct WorldState;

/// Where a component is: a chunk's number times ChunkCapacity, plus a lane. Zero is nowhere. An object goes by the
/// slot of its Transform.
using Slot = std::uint32_t;

inline constexpr std::uint32_t ChunkCapacity = 256;
inline constexpr std::uint32_t MaxChunks = 1U << 18U;

struct SlotRecord
{
    /// Odd while the component lives.
    std::uint32_t generation;
    /// The component that was added to the same object after this one.
    Slot next;
};

using LaneMask = std::array<std::uint64_t, ChunkCapacity / 64>;

/// The bookkeeping for up to ChunkCapacity components of one type, kept apart from the components themselves.
struct Chunk
{
    /// The lanes that get the frame's hooks.
    LaneMask running;
    std::uint32_t indexInPool;
    std::array<SlotRecord, ChunkCapacity> records;
    std::array<std::uint8_t, ChunkCapacity> flags;
};

struct alignas(32) ChunkEntry
{
    /// The Component part of lane 0.
    std::byte* first;
    Chunk* chunk;
    /// Null for transforms.
    ComponentPool* pool;
    std::uint32_t stride;
    std::uint16_t typeIndex;
};

/// One table for all worlds, so that a Ref needs no pointer to its own and can outlive it.
extern std::array<ChunkEntry, MaxChunks> chunkTable;

inline const ChunkEntry& EntryOf(Slot slot)
{
    return chunkTable[slot / ChunkCapacity];
}

inline SlotRecord& RecordOf(Slot slot)
{
    return EntryOf(slot).chunk->records[slot % ChunkCapacity];
}

inline Component* ComponentAt(Slot slot)
{
    const ChunkEntry& entry = EntryOf(slot);
    return reinterpret_cast<Component*>(entry.first + std::size_t{slot % ChunkCapacity} * entry.stride);
}

/// What a transform's accessors must know of it, in one byte. If a node is Stale, so are all its descendants.
/// An enum, because a store through a plain byte would make the compiler reload everything else.
enum NodeState : std::uint8_t
{
    Stale = 1,
    HasChildren = 2,
    HasParent = 4,
    /// Set with Stale, but cleared only by physics, which finds by it what has moved.
    Moved = 8,
    /// It has a Socket, whose matrix lies between its own and its parent's.
    OnBone = 16
};

/// Siblings form a ring, so the last child is the one before the first. Roots are not linked.
struct NodeLinks
{
    Slot parent;
    Slot firstChild;
    Slot next;
    Slot previous;
};

/// A component's address, which takes 48 bits, and its type's index, so that one load answers most lookups.
/// All zeros is none.
struct TypedComponent
{
    std::uint64_t bits;

    static TypedComponent At(Slot slot)
    {
        if (slot == 0)
            return {};
        return {reinterpret_cast<std::uint64_t>(ComponentAt(slot)) << 16U | EntryOf(slot).typeIndex};
    }

    Component* Get() const { return reinterpret_cast<Component*>(bits >> 16U); }
    std::uint16_t GetTypeIndex() const { return static_cast<std::uint16_t>(bits); }
};

/// What culling must know of an object, in one byte. All zeros is the default.
struct DrawFlags
{
    std::uint8_t layer : 5;
    bool isStatic : 1;
    bool ignoresFrustum : 1;
};

/// Flat arrays for a few thousand objects. A page is aligned to more than its size, so the address of a Transform or
/// GameObject leads to its data by arithmetic alone, without a load.
struct ObjectPage
{
    static constexpr std::uint32_t Capacity = 4096;
    static constexpr std::uint32_t BlockSize = 64;
    static constexpr std::uintptr_t Alignment = 1U << 20U;
    static constexpr std::size_t TransformSize = 3 * sizeof(void*);
    static constexpr std::size_t GameObjectSize = sizeof(std::string) + 32;

    template <class T>
    using Lanes = std::array<T, Capacity>;

    Lanes<std::array<std::byte, TransformSize>> transforms;
    Lanes<std::array<std::byte, GameObjectSize>> objects;
    Lanes<Vec3> positions;
    Lanes<Quat> rotations;
    Lanes<Vec3> scales;
    Lanes<Matrix3x4> matrices;
    Lanes<NodeState> states;
    Lanes<DrawFlags> drawFlags;
    Lanes<TypedComponent> firstScripts;
    Lanes<NodeLinks> links;
    Lanes<std::uint32_t> childCounts;
    /// Whether each block of lanes may hold a Stale node, and a Moved one.
    std::array<std::atomic<NodeState>, Capacity / BlockSize> staleBlocks;
    /// The fixed slots: an array for each kind that some object here has.
    std::array<Lanes<Slot>*, FIXED_COMPONENT_COUNT> fixedSlots;
    WorldState* world;
    Slot firstSlot;
    std::uint32_t firstIndex;
    std::array<Chunk, Capacity / ChunkCapacity> chunks;

    static ObjectPage& Around(const void* address)
    {
        const std::uintptr_t offset = reinterpret_cast<std::uintptr_t>(address) & (Alignment - 1);
        return *reinterpret_cast<ObjectPage*>(const_cast<std::byte*>(static_cast<const std::byte*>(address)) - offset);
    }
};

/// One object's place in its page.
struct Node
{
    ObjectPage* page = nullptr;
    std::size_t lane = 0;

    static Node Of(const Transform* transform)
    {
        // The transforms begin the page. This divides by their size exactly, in two instructions where `/` takes four.
        constexpr std::uint32_t Reciprocal = (1U << 20U) / ObjectPage::TransformSize + 1;
        const auto offset =
            static_cast<std::uint32_t>(reinterpret_cast<std::uintptr_t>(transform) % ObjectPage::Alignment);
        return {&ObjectPage::Around(transform), offset * Reciprocal >> 20U};
    }

    static Node Of(const GameObject* object)
    {
        ObjectPage& page = ObjectPage::Around(object);
        const auto* element = reinterpret_cast<const decltype(page.objects)::value_type*>(object);
        return {&page, static_cast<std::size_t>(element - page.objects.data())};
    }

    /// Slot 0 gives the empty node.
    static Node At(Slot slot)
    {
        return slot != 0 ? Node{&ObjectPage::Around(EntryOf(slot).first), slot % ObjectPage::Capacity} : Node{};
    }

    /// As At, but quicker where the slot is likely to be on this node's page.
    Node Beside(Slot slot) const
    {
        const Slot nearLane = slot - page->firstSlot;
        if (nearLane < ObjectPage::Capacity) [[likely]]
            return {page, nearLane};
        return At(slot);
    }

    explicit operator bool() const { return page != nullptr; }
    bool operator==(const Node&) const = default;

    Slot GetSlot() const { return page->firstSlot + static_cast<Slot>(lane); }
    Transform* GetTransform() const { return reinterpret_cast<Transform*>(&page->transforms[lane]); }
    GameObject* GetObject() const { return reinterpret_cast<GameObject*>(&page->objects[lane]); }
    WorldState& GetWorld() const { return *page->world; }
    SlotRecord& GetRecord() const { return page->chunks[lane / ChunkCapacity].records[lane % ChunkCapacity]; }
    NodeLinks& GetLinks() const { return page->links[lane]; }
    TypedComponent& GetFirstScript() const { return page->firstScripts[lane]; }
    DrawFlags& GetDrawFlags() const { return page->drawFlags[lane]; }
    Node GetParent() const { return Is(HasParent) ? Beside(GetLinks().parent) : Node{}; }

    bool Is(NodeState state) const { return (page->states[lane] & state) != 0; }
    bool IsFreshParent() const { return (page->states[lane] & (Stale | HasChildren)) == HasChildren; }
    void Set(NodeState state) const { page->states[lane] = static_cast<NodeState>(page->states[lane] | state); }
    void Clear(NodeState state) const { page->states[lane] = static_cast<NodeState>(page->states[lane] & ~state); }

    Slot GetFixedSlot(ComponentType kind) const
    {
        const auto* slots = page->fixedSlots[static_cast<std::size_t>(kind)];
        return slots != nullptr ? (*slots)[lane] : 0;
    }

    /// For this node alone.
    void MarkStale() const
    {
        constexpr auto Marks = static_cast<NodeState>(Stale | Moved);
        Set(Marks);
        page->staleBlocks[lane / ObjectPage::BlockSize].store(Marks, std::memory_order_relaxed);
    }
};

void MarkDescendantsStale(Node node);
void RefreshMatrix(Node node);

/// Throws if a parallel script is running on this thread and `object` is not its own.
void CheckParallelWrite(Node object);
/// The same, but allows its ancestors, and objects with no parallel script.
void CheckParallelRead(Node object);

/// These check in a debug build only.
inline void CheckWrite([[maybe_unused]] Node node)
{
#ifndef NDEBUG
    CheckParallelWrite(node);
#endif
}

inline void CheckRead([[maybe_unused]] Node node)
{
#ifndef NDEBUG
    CheckParallelRead(node);
#endif
}

/// Call on changing a node's local position, rotation or scale.
inline void Touch(Node node)
{
    if (node.Is(HasChildren)) [[unlikely]]
        MarkDescendantsStale(node);
    node.MarkStale();
}

inline const Matrix3x4& WorldMatrixOf(Node node)
{
    CheckRead(node);
    if (node.Is(Stale)) [[unlikely]]
        RefreshMatrix(node);
    return node.page->matrices[node.lane];
}

} // namespace detail
} // namespace tenon
