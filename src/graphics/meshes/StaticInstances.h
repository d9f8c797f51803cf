#pragma once

#include "FramePacket.h"
#include "Look.h"

namespace tenon::detail
{

/// The instances of static objects, in a list that a renderer uploads once. An object that no longer matches its entry
/// is drawn as any other, until the list is next rebuilt; so one that moves after all is only slower, and never wrong.
class StaticInstances
{
public:
    /// Each renderer has a matrix, and `staticCount` of them are on static objects. Returns whether it rebuilt the
    /// list.
    bool Update(std::span<const MeshRenderer* const> renderers, std::span<const Matrix3x4* const> matrices,
                std::size_t staticCount, FramePacket& packet);

    /// Whether the renderer's static index leads to an entry that is the same, bit for bit.
    bool IsCurrent(const MeshRenderer& renderer, const Matrix3x4& world)
    {
        const std::uint32_t index = RendererAccess::StaticIndexOf(renderer);
        __builtin_prefetch(_entries.data() + std::min<std::size_t>(index + std::size_t{64}, _entries.size()));
        const Color color = renderer.GetColor();
        if (index < _entries.size() && HaveSameBits(_entries[index].world, world) &&
            HaveSameBits(_entries[index].color, color)) [[likely]]
            return true;
        _isOutdated = true;
        return false;
    }

private:
    template <class Value>
    static bool HaveSameBits(const Value& a, const Value& b)
    {
        using Bits [[gnu::vector_size(16)]] = std::uint64_t;
        using Pieces = std::array<std::array<std::uint64_t, 2>, sizeof(Value) / sizeof(Bits)>;
        const auto first = std::bit_cast<Pieces>(a);
        const auto second = std::bit_cast<Pieces>(b);
        Bits difference{};
#pragma GCC unroll 3
        for (std::size_t piece = 0; piece < first.size(); ++piece)
            difference |= std::bit_cast<Bits>(first[piece]) ^ std::bit_cast<Bits>(second[piece]);
        return (difference[0] | difference[1]) == 0;
    }

    std::shared_ptr<const std::vector<MeshInstance>> _list;
    std::span<const MeshInstance> _entries;
    std::uint32_t _age = 0;
    bool _isOutdated = false;
};

} // namespace tenon::detail
