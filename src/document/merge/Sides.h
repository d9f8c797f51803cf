#pragma once

#include <array>
#include <cstdint>

namespace tenon::merge
{

enum class Side : std::uint8_t
{
    Base,
    Ours,
    Theirs
};

inline constexpr std::array AllSides{Side::Base, Side::Ours, Side::Theirs};
inline constexpr std::array Branches{Side::Ours, Side::Theirs};

constexpr Side Other(Side branch)
{
    return branch == Side::Ours ? Side::Theirs : Side::Ours;
}

/// A value for each side.
template <class T>
struct Three
{
    T base{};
    T ours{};
    T theirs{};

    T& operator[](Side side) { return side == Side::Base ? base : (side == Side::Ours ? ours : theirs); }
    const T& operator[](Side side) const { return side == Side::Base ? base : (side == Side::Ours ? ours : theirs); }
    bool operator==(const Three&) const = default;

    /// The branch whose value counts: the one that changed it, and ours if neither or both did.
    Side GetChanger() const { return ours == base && theirs != base ? Side::Theirs : Side::Ours; }
    bool IsChangedTwice() const { return ours != theirs && ours != base && theirs != base; }
};

} // namespace tenon::merge
