#pragma once

#include "ChunkNumbers.h"
#include "IndexSet.h"
#include "SlotFlags.h"
#include "VirtualMemory.h"

#include <tenon/scene/detail/HookLoop.h>

#include <span>

namespace tenon::detail
{

/// All of one world's components of one type, packed in chunks. They never move.
class ComponentPool
{
public:
    struct ChunkView
    {
        std::byte* storage;
        Chunk* chunk;
        Slot firstSlot;
    };

    /// Components of another type, made beside a pool's own to take their slots and generations. Until TakeOver the
    /// pool is unchanged, and it must not change meanwhile.
    class Successor
    {
    public:
        Successor(ComponentPool& pool, const ComponentInfo& type);
        Successor(const Successor&) = delete;
        Successor& operator=(const Successor&) = delete;
        ~Successor();

        /// Needed for each that has not been freed. What the constructor throws is passed on.
        void Construct(Slot slot);
        void DestructOld() const;
        void TakeOver();

    private:
        std::byte* StorageFor(Slot slot) const;

        ComponentPool* _pool;
        const ComponentInfo* _type;
        std::size_t _chunkBytes;
        VirtualMemory _slab;
        std::vector<Slot> _made;
    };

    ComponentPool(const ComponentInfo& type, ChunkNumbers& numbers, Generations& generations);
    ComponentPool(const ComponentPool&) = delete;
    ComponentPool& operator=(const ComponentPool&) = delete;
    /// Its components have been freed.
    ~ComponentPool();

    /// An enabled component that has not woken. What its constructor throws is passed on.
    Slot Create(Transform* transform);
    void Free(Slot slot);

    const ComponentInfo& GetType() const { return *_type; }
    std::span<const ChunkView> GetChunks() const { return _chunks; }

    /// Calls a phase's hook on every running component.
    void Run(Hook phase) const;

    /// In storage order.
    template <class Visit>
    void ForEachAlive(Visit visit) const
    {
        for (const ChunkView& view : _chunks)
            for (std::uint32_t lane = 0; lane < _lanesPerChunk; ++lane)
                if ((view.chunk->records[lane].generation & 1U) != 0)
                    visit(view.firstSlot + lane);
    }

    /// Its place in a phase among the world's pools.
    std::uint32_t rank = 0;
    /// Kept by Lifecycle: those waiting for Start, and those getting it now.
    std::vector<Slot> awaitingStart;
    std::vector<Slot> starting;

private:
    void AddChunk();
    void Publish(const ChunkView& view);

    const ComponentInfo* _type;
    ChunkNumbers* _numbers;
    Generations* _generations;
    /// Fewer than ChunkCapacity for very large types.
    std::uint32_t _lanesPerChunk;
    std::vector<VirtualMemory> _slabs;
    /// What the newest slab has left.
    std::span<std::byte> _spareStorage;
    std::span<Chunk> _spareChunks;
    std::vector<ChunkView> _chunks;
    IndexSet _holes;
};

const ComponentInfo& TypeAt(Slot slot);

/// The whole object, which field offsets count from.
inline void* StorageAt(Slot slot)
{
    return reinterpret_cast<std::byte*>(ComponentAt(slot)) - TypeAt(slot).componentOffset;
}

} // namespace tenon::detail
