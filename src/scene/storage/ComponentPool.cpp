#include "ComponentPool.h"

#include "Prefetch.h"
#include "ScriptScope.h"

#include <tenon/scene/Registration.h>

#if defined(__SANITIZE_ADDRESS__)
#include <sanitizer/asan_interface.h>
#endif

namespace tenon::detail
{
namespace
{

constexpr std::size_t MaxChunkBytes = std::size_t{1} << 20U;
constexpr std::size_t MaxChunksPerSlab = 64;

/// Lets AddressSanitizer catch a pointer that was kept past its component's end.
void MarkUsable([[maybe_unused]] void* storage, [[maybe_unused]] std::size_t size, [[maybe_unused]] bool usable)
{
#if defined(__SANITIZE_ADDRESS__)
    (usable ? __asan_unpoison_memory_region : __asan_poison_memory_region)(storage, size);
#endif
}

void Construct(const ComponentInfo& type, std::byte* storage, Transform* transform, Slot slot)
{
    const ScriptScope scope(type, transform, "the constructor");
    Transform* outer = std::exchange(transformOfNewComponent, transform);
    try
    {
        type.construct(storage);
    }
    catch (...)
    {
        transformOfNewComponent = outer;
        throw;
    }
    transformOfNewComponent = outer;
    ComponentAccess::Attach(*reinterpret_cast<Component*>(storage + type.componentOffset), transform, slot);
}

void Destruct(const ComponentInfo& type, std::byte* storage)
{
    const ScriptScope scope(type, reinterpret_cast<Component*>(storage + type.componentOffset)->GetTransform(),
                            "the destructor");
    type.destruct(storage);
    MarkUsable(storage, type.size, false);
}

} // namespace

constinit Transform* transformOfNewComponent = nullptr;

const ComponentInfo& TypeAt(Slot slot)
{
    const ComponentPool* pool = EntryOf(slot).pool;
    return pool != nullptr ? pool->GetType() : TypeOf<Transform>();
}

ComponentPool::ComponentPool(const ComponentInfo& type, ChunkNumbers& numbers, Generations& generations)
    : _type(&type), _numbers(&numbers), _generations(&generations),
      _lanesPerChunk(static_cast<std::uint32_t>(std::clamp<std::size_t>(MaxChunkBytes / type.size, 1, ChunkCapacity)))
{
}

ComponentPool::~ComponentPool()
{
    for (const ChunkView& view : _chunks)
        MarkUsable(view.storage, _lanesPerChunk * _type->size, true);
}

Slot ComponentPool::Create(Transform* transform)
{
    std::optional<std::size_t> index = _holes.TakeLowest();
    while (!index)
    {
        AddChunk();
        index = _holes.TakeLowest();
    }
    if (const std::optional<std::size_t> next = _holes.PeekLowest())
    {
        const ChunkView& ahead = _chunks[*next / ChunkCapacity];
        const std::size_t lane = *next % ChunkCapacity;
        Prefetch(ahead.storage + lane * _type->size, &ahead.chunk->records[lane], &ahead.chunk->flags[lane]);
    }
    const ChunkView view = _chunks[*index / ChunkCapacity];
    const std::size_t lane = *index % ChunkCapacity;
    std::byte* storage = view.storage + lane * _type->size;
    MarkUsable(storage, _type->size, true);
    const Slot slot = view.firstSlot + static_cast<Slot>(lane);
    try
    {
        Construct(*_type, storage, transform, slot);
    }
    catch (...)
    {
        _holes.Add(*index);
        throw;
    }
    view.chunk->records[lane] = {_generations->Next(), 0};
    view.chunk->flags[lane] = Enabled;
    return slot;
}

void ComponentPool::Free(Slot slot)
{
    Chunk& chunk = *EntryOf(slot).chunk;
    const std::size_t lane = slot % ChunkCapacity;
    std::byte* storage = _chunks[chunk.indexInPool].storage + lane * _type->size;
    Destruct(*_type, storage);
    chunk.flags[lane] = 0;
    chunk.records[lane].generation = 0;
    _holes.Add(std::size_t{chunk.indexInPool} * ChunkCapacity + lane);
}

void ComponentPool::Run(Hook phase) const
{
    const auto loop = _type->loops[static_cast<std::size_t>(phase)];
    HookRun run;
    const ScriptScope scope(*_type, run, NameOf(phase));
    // By index, because a hook may add chunks.
    for (std::size_t i = 0; i < _chunks.size(); ++i)
    {
        run.storage = _chunks[i].storage;
        run.running = &_chunks[i].chunk->running;
        loop(run);
    }
}

ComponentPool::Successor::Successor(ComponentPool& pool, const ComponentInfo& type)
    : _pool(&pool), _type(&type), _chunkBytes(pool._lanesPerChunk * type.size),
      _slab(std::max<std::size_t>(pool._chunks.size(), 1) * (_chunkBytes + sizeof(Chunk)), type.alignment)
{
}

ComponentPool::Successor::~Successor()
{
    for (const Slot slot : _made)
    {
        Destruct(*_type, StorageFor(slot));
        MarkUsable(StorageFor(slot), _type->size, true);
    }
}

std::byte* ComponentPool::Successor::StorageFor(Slot slot) const
{
    return _slab.GetData() + EntryOf(slot).chunk->indexInPool * _chunkBytes + slot % ChunkCapacity * _type->size;
}

void ComponentPool::Successor::Construct(Slot slot)
{
    detail::Construct(*_type, StorageFor(slot), ComponentAt(slot)->GetTransform(), slot);
    _made.push_back(slot);
}

void ComponentPool::Successor::DestructOld() const
{
    for (const Slot slot : _made)
        Destruct(*_pool->_type, static_cast<std::byte*>(StorageAt(slot)));
}

void ComponentPool::Successor::TakeOver()
{
    std::byte* storage = _slab.GetData();
    auto* chunk = reinterpret_cast<Chunk*>(storage + _pool->_chunks.size() * _chunkBytes);
    const std::size_t oldChunkBytes = _pool->_lanesPerChunk * std::exchange(_pool->_type, _type)->size;
    for (ChunkView& view : _pool->_chunks)
    {
        MarkUsable(view.storage, oldChunkBytes, true);
        *chunk = *view.chunk;
        view = {std::exchange(storage, storage + _chunkBytes), chunk++, view.firstSlot};
        _pool->Publish(view);
    }
    _pool->_spareStorage = {};
    _pool->_spareChunks = {};
    _pool->_slabs.clear();
    _pool->_slabs.push_back(std::move(_slab));
    _made.clear();
}

void ComponentPool::Publish(const ChunkView& view)
{
    chunkTable[view.firstSlot / ChunkCapacity] = {view.storage + _type->componentOffset, view.chunk, this,
                                                  static_cast<std::uint32_t>(_type->size), _type->index};
}

void ComponentPool::AddChunk()
{
    const std::size_t chunkBytes = _lanesPerChunk * _type->size;
    if (_spareChunks.empty())
    {
        // Slabs double, so that a rare type stays small and a common one lies in long runs that prefetch well.
        const std::size_t count = std::clamp<std::size_t>(_chunks.size(), 1, MaxChunksPerSlab);
        std::byte* slab = _slabs.emplace_back(count * (chunkBytes + sizeof(Chunk)), _type->alignment).GetData();
        _spareStorage = {slab, count * chunkBytes};
        _spareChunks = {reinterpret_cast<Chunk*>(slab + count * chunkBytes), count};
    }
    const std::uint32_t number = _numbers->TakeOne();
    const ChunkView view{_spareStorage.data(), _spareChunks.data(), number * ChunkCapacity};
    _spareStorage = _spareStorage.subspan(chunkBytes);
    _spareChunks = _spareChunks.subspan(1);

    view.chunk->indexInPool = static_cast<std::uint32_t>(_chunks.size());
    Publish(view);
    const std::size_t firstIndex = _chunks.size() * ChunkCapacity;
    _chunks.push_back(view);
    _holes.Reserve(firstIndex + ChunkCapacity);
    for (std::size_t lane = 0; lane < _lanesPerChunk; ++lane)
        _holes.Add(firstIndex + lane);
}

} // namespace tenon::detail
