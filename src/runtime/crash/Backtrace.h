#pragma once

#include <array>
#include <cstdint>

namespace tenon
{

/// The calls that led to a signal. Nothing here uses the heap.
class Backtrace
{
public:
    /// Notes the frames out to the one whose stack holds `end`, or with null to the last. In a handler it begins with
    /// the one that was interrupted, and elsewhere with the first outside the library that this code is in.
    void Capture(const void* end, bool isInSignalHandler);

    /// With functions, files and lines where the code has them.
    void Print() const;

private:
    /// A function that calls itself is one entry.
    struct Entry
    {
        std::uintptr_t address = 0;
        std::size_t repeats = 0;
    };

    /// Of a deep stack, this many are kept at each end.
    static constexpr std::size_t Kept = 24;

    static std::size_t PlaceOf(std::size_t index) { return index < Kept ? index : Kept + index % Kept; }
    void Add(std::uintptr_t address);

    std::array<Entry, 2 * Kept> _entries{};
    std::size_t _count = 0;
    std::uintptr_t _end = 0;
    bool _isInSignalHandler = true;
};

} // namespace tenon
