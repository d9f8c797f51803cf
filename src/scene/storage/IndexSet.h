#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <optional>
#include <vector>

namespace tenon::detail
{

/// A bit for each index, handed out lowest first. Objects and their scripts are made together, so filling the lowest
/// holes first keeps both kinds of storage dense and in the same order, however long a game has run.
class IndexSet
{
public:
    /// Makes room for the indices below `limit`.
    void Reserve(std::size_t limit)
    {
        if (limit > _words.size() * 64)
            _words.resize((limit + 63) / 64);
    }

    void Add(std::size_t index)
    {
        _words[index / 64] |= std::uint64_t{1} << (index % 64);
        _firstWord = std::min(_firstWord, index / 64);
    }

    std::optional<std::size_t> PeekLowest()
    {
        for (; _firstWord < _words.size(); ++_firstWord)
            if (const std::uint64_t word = _words[_firstWord]; word != 0)
                return _firstWord * 64 + static_cast<std::size_t>(std::countr_zero(word));
        _firstWord = SIZE_MAX;
        return std::nullopt;
    }

    std::optional<std::size_t> TakeLowest()
    {
        const std::optional<std::size_t> lowest = PeekLowest();
        if (lowest)
            _words[_firstWord] &= _words[_firstWord] - 1;
        return lowest;
    }

private:
    std::vector<std::uint64_t> _words;
    /// No earlier word has a bit set.
    std::size_t _firstWord = SIZE_MAX;
};

} // namespace tenon::detail
