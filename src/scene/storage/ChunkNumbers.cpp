#include "ChunkNumbers.h"

#include "Ids.h"

#include <tenon/core/Error.h>

#include <algorithm>
#include <bitset>

namespace tenon::detail
{

constinit std::array<ChunkEntry, MaxChunks> chunkTable{};

namespace
{

/// Its generations are all even, so nothing in it lives.
constinit Chunk deadChunk{};

/// Group 0 is never given out, so that slot 0 means nowhere.
constinit std::bitset<MaxChunks / ChunkNumbers::GroupSize> takenGroups{1};

} // namespace

ChunkNumbers::~ChunkNumbers()
{
    for (const std::uint32_t first : _groups)
    {
        std::fill_n(&chunkTable[first], GroupSize, ChunkEntry{nullptr, &deadChunk, nullptr, 0, 0});
        takenGroups.reset(first / GroupSize);
    }
}

std::uint32_t ChunkNumbers::TakeGroup()
{
    for (std::uint32_t group = 0; group < takenGroups.size(); ++group)
    {
        if (takenGroups[group])
            continue;
        takenGroups.set(group);
        return _groups.emplace_back(group * GroupSize);
    }
    throw Error("too many objects and components: the limit is about 67 million in all");
}

std::uint32_t ChunkNumbers::TakeOne()
{
    if (_nextSingle % GroupSize == 0)
        _nextSingle = TakeGroup();
    return _nextSingle++;
}

Generations::Generations()
{
    static std::uint64_t worldCount = 0;
    _start = static_cast<std::uint32_t>(MixBits(++worldCount)) | 1U;
}

} // namespace tenon::detail
