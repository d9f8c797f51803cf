#pragma once

#include <cstdint>
#include <optional>
#include <vector>

namespace tenon::gpu
{

/// Hands out parts of a range of bytes, lowest first, and joins the parts that come back.
class FreeList
{
public:
    explicit FreeList(std::uint64_t size) : _size(size), _gaps{{0, size}} {}

    /// The offset, or nothing if no gap is large enough.
    std::optional<std::uint64_t> Take(std::uint64_t size, std::uint64_t alignment);
    void Give(std::uint64_t offset, std::uint64_t size);

    std::uint64_t GetSize() const { return _size; }
    bool IsUnused() const { return _gaps.size() == 1 && _gaps[0].end - _gaps[0].begin == _size; }

private:
    struct Gap
    {
        std::uint64_t begin = 0;
        std::uint64_t end = 0;
    };

    std::uint64_t _size;
    /// In order; none is empty, and no two touch.
    std::vector<Gap> _gaps;
};

constexpr std::uint64_t RoundUp(std::uint64_t value, std::uint64_t multiple)
{
    return (value + multiple - 1) / multiple * multiple;
}

} // namespace tenon::gpu
