#include "DrawQueue.h"

#include "Limits.h"

#include <cmath>
#include <utility>

namespace tenon::detail
{
namespace
{

template <class Item>
void Append(Range& range, std::vector<Item>& list, const Item& item)
{
    if (range.count++ == 0)
        range.first = static_cast<std::uint32_t>(list.size());
    list.push_back(item);
}

} // namespace

std::uint32_t DrawQueue::FarToNear(int sortOrder, float depth)
{
    // Floats from 16 to a million differ in only four bits of their exponents, which leaves twenty for the fraction.
    constexpr float Least = 16;
    constexpr unsigned DistanceBits = 24;
    constexpr std::uint32_t Middle = 1U << DistanceBits;
    const std::uint32_t distance = (RankOf(Within(std::abs(depth) + Least, Least, 1e6f)) - RankOf(Least)) >> 3U;
    const auto group = static_cast<std::uint32_t>(sortOrder - MaterialData::LowestSortOrder);
    return group << (DistanceBits + 1) | (depth < 0 ? Middle + distance : Middle - distance);
}

void DrawQueue::Add(Stage stage, std::uint32_t order, Draw draw)
{
    AddEntry(stage, order, {AddTemplate(std::move(draw)), Whole});
}

std::uint32_t DrawQueue::AddTemplate(Draw draw)
{
    _draws.push_back(std::move(draw));
    return static_cast<std::uint32_t>(_draws.size() - 1);
}

void DrawQueue::AddInstance(Stage stage, std::uint32_t order, std::uint32_t meshTemplate, std::uint32_t instanceIndex)
{
    AddEntry(stage, order, {meshTemplate, instanceIndex});
}

void DrawQueue::AddSprite(Stage stage, std::uint32_t order, std::uint32_t spriteTemplate, const Sprite& sprite)
{
    AddEntry(stage, order, {spriteTemplate, static_cast<std::uint32_t>(_sprites.size())});
    _sprites.push_back(sprite);
}

void DrawQueue::Flush(FramePacket& packet, View& view)
{
    _sorter.Sort();
    const std::size_t first = packet.draws.size();
    view.opaque = RangeFrom(first, packet.draws);
    std::uint32_t previous = Whole;
    for (std::size_t place = 0; place < _sorter.GetCount(); ++place)
    {
        const Entry entry = _entries[_sorter.GetNumber(place)];
        if (entry.draw != std::exchange(previous, entry.draw))
            packet.draws.push_back(_draws[entry.draw]);
        if (entry.content != Whole)
            Extend(packet, entry.content);
        if (static_cast<Stage>(_sorter.GetKey(place) >> OrderBits) == Stage::Opaque)
            view.opaque = RangeFrom(first, packet.draws);
    }
    view.late = RangeFrom(first + view.opaque.count, packet.draws);

    _draws.clear();
    _sprites.clear();
    _entries.clear();
    _sorter.Clear();
}

void DrawQueue::AddEntry(Stage stage, std::uint32_t order, Entry entry)
{
    _sorter.Add(static_cast<std::uint32_t>(stage) << OrderBits | order);
    _entries.push_back(entry);
}

void DrawQueue::Extend(FramePacket& packet, std::uint32_t content) const
{
    if (auto* meshes = std::get_if<MeshDraw>(&packet.draws.back()))
        Append(meshes->instances, packet.instanceIndices, content);
    else
        Append(std::get<SpriteDraw>(packet.draws.back()).sprites, packet.sprites, _sprites[content]);
}

} // namespace tenon::detail
