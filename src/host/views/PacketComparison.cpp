#include "PacketComparison.h"

#include "Aggregates.h"

namespace tenon::host
{
namespace
{

struct Comparison
{
    template <class T>
    bool operator()(const T& a, const T& b) const
    {
        if constexpr (requires { std::tuple_size<T>::value; })
        {
            const auto withFirst = [&](const auto&... first)
            { return std::apply([&](const auto&... second) { return ((*this)(first, second) && ...); }, b); };
            return std::apply(withFirst, a);
        }
        else if constexpr (std::equality_comparable<T>)
            return a == b;
        else
            return (*this)(TieMembers(a), TieMembers(b));
    }

    template <class T>
    bool operator()(const std::vector<T>& a, const std::vector<T>& b) const
    {
        return std::ranges::equal(a, b, *this);
    }

    bool operator()(const Draw& a, const Draw& b) const
    {
        return a.index() == b.index() &&
               std::visit([&]<class Kind>(const Kind& draw) { return (*this)(draw, std::get<Kind>(b)); }, a);
    }

    bool operator()(const PixelRect& /*a*/, const PixelRect& /*b*/) const { return true; }
};

} // namespace

bool LookAlike(const FramePacket& a, const FramePacket& b)
{
    const auto isSameOrTime = [&](const auto& first, const auto& second)
    { return static_cast<const void*>(&first) == &a.time || Comparison()(first, second); };
    const auto withFirst = [&](const auto&... first)
    { return std::apply([&](const auto&... second) { return (isSameOrTime(first, second) && ...); }, TieMembers(b)); };
    return std::apply(withFirst, TieMembers(a));
}

} // namespace tenon::host
