#pragma once

#include <tuple>
#include <type_traits>

namespace tenon
{
namespace detail
{

struct AnyMember
{
    template <class T>
    operator T() const;
};

template <class T, class... Members>
constexpr std::size_t CountMembers()
{
    if constexpr (requires { T{Members{}..., AnyMember{}}; })
        return CountMembers<T, Members..., AnyMember>();
    else
        return sizeof...(Members);
}

} // namespace detail

/// References to all the members of a plain struct, in order, so that no list of them can fall out of date.
template <class T>
auto TieMembers([[maybe_unused]] T& value)
{
    constexpr std::size_t Count = detail::CountMembers<std::remove_const_t<T>>();
#define TENON_TIE_IF(count, ...)                                                                                       \
    else if constexpr (Count == (count))                                                                               \
    {                                                                                                                  \
        auto& [__VA_ARGS__] = value;                                                                                   \
        return std::tie(__VA_ARGS__);                                                                                  \
    }
    // clang-format off
    if constexpr (Count == 0)
        return std::tuple();
    TENON_TIE_IF(1, a)
    TENON_TIE_IF(2, a, b)
    TENON_TIE_IF(3, a, b, c)
    TENON_TIE_IF(4, a, b, c, d)
    TENON_TIE_IF(5, a, b, c, d, e)
    TENON_TIE_IF(6, a, b, c, d, e, f)
    TENON_TIE_IF(7, a, b, c, d, e, f, g)
    TENON_TIE_IF(8, a, b, c, d, e, f, g, h)
    TENON_TIE_IF(9, a, b, c, d, e, f, g, h, i)
    TENON_TIE_IF(10, a, b, c, d, e, f, g, h, i, j)
    TENON_TIE_IF(11, a, b, c, d, e, f, g, h, i, j, k)
    TENON_TIE_IF(12, a, b, c, d, e, f, g, h, i, j, k, l)
    TENON_TIE_IF(13, a, b, c, d, e, f, g, h, i, j, k, l, m)
    TENON_TIE_IF(14, a, b, c, d, e, f, g, h, i, j, k, l, m, n)
    TENON_TIE_IF(15, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o)
    TENON_TIE_IF(16, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p)
    TENON_TIE_IF(17, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q)
    TENON_TIE_IF(18, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r)
    TENON_TIE_IF(19, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s)
    TENON_TIE_IF(20, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t)
    TENON_TIE_IF(26, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v, w, x, y, z)
    else
        static_assert(Count == 0, "add a line for this many members");
    // clang-format on
#undef TENON_TIE_IF
}

} // namespace tenon
