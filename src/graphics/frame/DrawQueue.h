#pragma once

#include "FramePacket.h"
#include "Sorting.h"

namespace tenon::detail
{

/// The parts of a view, in drawing order. The sky comes after the first.
enum class Stage : std::uint8_t
{
    Opaque,
    /// Blended surfaces that mark the stencil, which must come before those that test it.
    BlendedMarks,
    /// Opaque surfaces that test the stencil, or that the sky would cover for want of depth.
    AfterSky,
    Blended,
    Overlay,
    Lines
};

/// The items of a list from `first` to its end.
template <class Item>
Range RangeFrom(std::size_t first, const std::vector<Item>& list)
{
    return {static_cast<std::uint32_t>(first), static_cast<std::uint32_t>(list.size() - first)};
}

/// Puts one view's draws in order, and joins the single instances and sprites that end up side by side.
class DrawQueue
{
public:
    static constexpr unsigned OrderBits = 29;

    /// Orders for Add: by a material's sort order and then furthest first, or by `group`, which is below 32, and
    /// then nearest first.
    static std::uint32_t FarToNear(int sortOrder, float depth);
    static std::uint32_t NearToFar(std::uint32_t group, float depth)
    {
        return group << (OrderBits - 5) | RankOf(depth) >> (32 - OrderBits + 5);
    }

    /// Within a stage a lower order is drawn first, and equals as they were added.
    void Add(Stage stage, std::uint32_t order, Draw draw);

    /// A draw with nothing in it yet, for the next two to fill.
    std::uint32_t AddTemplate(Draw draw);
    void AddInstance(Stage stage, std::uint32_t order, std::uint32_t meshTemplate, std::uint32_t instanceIndex);
    void AddSprite(Stage stage, std::uint32_t order, std::uint32_t spriteTemplate, const Sprite& sprite);

    /// Moves everything into the packet, as the view's own.
    void Flush(FramePacket& packet, View& view);

private:
    struct Entry
    {
        std::uint32_t draw;
        /// An instance index, or a place in `_sprites`; Whole for a draw that is complete.
        std::uint32_t content;
    };

    static constexpr std::uint32_t Whole = UINT32_MAX;

    void AddEntry(Stage stage, std::uint32_t order, Entry entry);
    void Extend(FramePacket& packet, std::uint32_t content) const;

    std::vector<Draw> _draws;
    std::vector<Sprite> _sprites;
    std::vector<Entry> _entries;
    KeySorter _sorter;
};

} // namespace tenon::detail
