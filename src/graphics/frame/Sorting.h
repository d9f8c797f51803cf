#pragma once

#include <bit>
#include <cstdint>
#include <vector>

namespace tenon::detail
{

/// A number that sorts as the float does.
inline std::uint32_t RankOf(float value)
{
    constexpr std::uint32_t Sign = 1U << 31U;
    const auto bits = std::bit_cast<std::uint32_t>(value);
    return (bits & Sign) != 0 ? ~bits : bits | Sign;
}

/// Orders the numbers 0, 1, 2... by the keys that were added for them. Equals keep their order.
class KeySorter
{
public:
    void Clear() { _items.clear(); }
    void Add(std::uint32_t key) { _items.push_back(std::uint64_t{key} << 32U | _items.size()); }
    void Sort();

    std::size_t GetCount() const { return _items.size(); }
    std::uint32_t GetKey(std::size_t place) const { return static_cast<std::uint32_t>(_items[place] >> 32U); }
    std::uint32_t GetNumber(std::size_t place) const { return static_cast<std::uint32_t>(_items[place]); }

private:
    std::vector<std::uint64_t> _items;
    std::vector<std::uint64_t> _scratch;
};

} // namespace tenon::detail
