#pragma once

#include <tenon/scene/detail/Storage.h>

namespace tenon::detail
{

/// Where a component is in its life.
enum SlotFlag : std::uint8_t
{
    Enabled = 1,
    /// Awake has been called.
    Woke = 2,
    InAwake = 4,
    /// Between OnEnable and OnDisable.
    Live = 8,
    StartQueued = 16,
    Started = 32,
    /// A file gave it an id, which ComponentStore keeps.
    HasStoredId = 64,
    /// It has coroutines or delayed calls.
    HasTasks = 128
};

/// The bookkeeping of one component.
class SlotState
{
public:
    explicit SlotState(Slot slot) : _chunk(EntryOf(slot).chunk), _lane(slot % ChunkCapacity) {}

    bool Is(SlotFlag flag) const { return (_chunk->flags[_lane] & flag) != 0; }

    void Set(SlotFlag flag, bool on = true) const
    {
        std::uint8_t& flags = _chunk->flags[_lane];
        flags = static_cast<std::uint8_t>(on ? flags | flag : flags & ~flag);
    }

    bool IsAlive() const { return (_chunk->records[_lane].generation & 1U) != 0; }

    /// Its Refs turn false and its updates stop.
    void Kill() const
    {
        _chunk->records[_lane].generation &= ~1U;
        SetRunning(false);
    }

    bool IsRunning() const { return (_chunk->running[_lane / 64] & Bit()) != 0; }

    void SetRunning(bool running) const
    {
        std::uint64_t& word = _chunk->running[_lane / 64];
        word = running ? word | Bit() : word & ~Bit();
    }

private:
    std::uint64_t Bit() const { return std::uint64_t{1} << (_lane % 64); }

    Chunk* _chunk;
    std::uint32_t _lane;
};

} // namespace tenon::detail
