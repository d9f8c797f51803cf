#include "LightClusters.h"

#include "Builtins.h"

namespace tenon::detail
{
namespace
{

float HalfAngleOf(const Light& spot)
{
    return Within(spot.GetSpotAngle(), 1, 179) / 2 * Mathf::Deg2Rad;
}

float RangeOf(const Light& light)
{
    return Within(light.GetRange(), 0, 1e9f);
}

LocalLight Describe(const Light& light)
{
    LocalLight local{light.GetTransform()->GetPosition(), RangeOf(light), light.GetColor(),
                     Within(light.GetIntensity(), 0)};
    if (light.GetLightType() != LightType::Spot)
        return local;
    local.direction = light.GetDirection();
    local.outerCosine = std::cos(HalfAngleOf(light));
    local.innerCosine = std::cos(HalfAngleOf(light) * (1 - Within(light.GetSpotSoftness(), 0.01f, 1)));
    return local;
}

/// Slices grow in equal ratios, from where the nearest light begins to where the furthest ends.
LightGrid GridBetween(float nearest, float furthest)
{
    const float from = std::log2(Within(nearest, 0.5f));
    const float to = Within(std::log2(Within(furthest, 1)), from + 1);
    const float scale = LightGrid::Slices / (to - from);
    return {scale, -from * scale};
}

std::uint32_t CellAt(float place, std::uint32_t count)
{
    return static_cast<std::uint32_t>(Within(place, 0, static_cast<float>(count - 1)));
}

} // namespace

void LightClusters::BeginFrame(const WorldState& world)
{
    _sources.clear();
    const auto add = [this](const Light& light)
    {
        const float range = RangeOf(light);
        if (light.GetLightType() == LightType::Directional || range == 0 || !(light.GetIntensity() > 0))
            return;
        Source& source = _sources.emplace_back(Source{&light, light.GetTransform()->GetPosition(), range});
        if (light.GetLightType() != LightType::Spot)
            return;
        const float angle = HalfAngleOf(light);
        const bool isWide = angle > Mathf::Pi / 4;
        source.radius = isWide ? range * std::sin(angle) : range / (2 * std::cos(angle));
        source.center += light.GetDirection() * (isWide ? range * std::cos(angle) : source.radius);
    };
    ForEachLive<Light>(world, add);
}

void LightClusters::AddTo(View& view, const ViewContext& context)
{
    ChooseLights(context);
    if (_seen.empty())
        return;

    FramePacket& packet = context.packet;
    const std::size_t first = packet.localLights.size();
    float nearest = context.request.depths.farClip;
    float furthest = 0;
    for (const auto& [source, distance] : _seen)
    {
        packet.localLights.push_back(Describe(*source->light));
        nearest = std::min(nearest, context.DepthOf(source->center) - source->radius);
        furthest = std::max(furthest, context.DepthOf(source->center) + source->radius);
    }
    view.localLights = RangeFrom(first, packet.localLights);
    view.lightGrid = GridBetween(nearest, std::min(furthest, context.request.depths.farClip));
    view.firstLightCell = static_cast<std::uint32_t>(packet.lightCells.size());

    _blocks.clear();
    for (std::uint32_t light = 0; light < _seen.size(); ++light)
        AddBlocks(light, context.request, view.lightGrid);
    FillCells(packet);
}

void LightClusters::ChooseLights(const ViewContext& context)
{
    _seen.clear();
    for (const Source& source : _sources)
        if (context.frustum.MaySee(source.center, source.radius))
            _seen.push_back({&source, Vec3::Distance(source.center, context.GetEye()) - source.radius});
    if (_seen.size() <= FramePacket::MaxLocalLights)
        return;
    std::ranges::nth_element(_seen, _seen.begin() + FramePacket::MaxLocalLights, {},
                             [](const Seen& seen) { return std::pair(seen.distance, seen.source); });
    _seen.resize(FramePacket::MaxLocalLights);
}

void LightClusters::AddBlocks(std::uint32_t light, const ViewRequest& request, const LightGrid& grid)
{
    // A slice is taken to be this much deeper either way, since the renderer rounds its logarithm differently.
    constexpr float Slack = 0.01f;
    const float radius = _seen[light].source->radius;
    const Vec3 center = request.view.view.TransformPoint(_seen[light].source->center);
    const float front = std::max(center.z - radius, request.depths.nearClip);
    const float back = std::max(center.z + radius, front);
    const auto placeOf = [&](float depth)
    { return std::log2(Within(depth, 0.001f)) * grid.sliceScale + grid.sliceBias; };
    const auto depthAt = [&](float place) { return std::exp2((place - grid.sliceBias) / grid.sliceScale); };

    const std::uint32_t firstSlice = CellAt(placeOf(front) - Slack, LightGrid::Slices);
    const std::uint32_t lastSlice = CellAt(placeOf(back) + Slack, LightGrid::Slices);
    for (std::uint32_t slice = firstSlice; slice <= lastSlice; ++slice)
    {
        const auto place = static_cast<float>(slice);
        const float from = slice == firstSlice ? front : Within(depthAt(place - Slack), front, back);
        const float to = slice == lastSlice ? back : Within(depthAt(place + 1 + Slack), front, back);
        const float gap = center.z - Within(center.z, from, to);
        const float reach = std::sqrt(Within(radius * radius - gap * gap, 0));
        // The cell of the furthest point to the right, or downwards, of a side that is `offset` from the middle.
        const auto edge = [&](float offset, float sign, float scale, std::uint32_t count)
        {
            const float side = offset + sign * reach;
            const float depth = side * sign > 0 ? from : to;
            const float across = side * scale / (request.IsOrthographic() ? 1 : depth);
            return CellAt((across + 1) / 2 * static_cast<float>(count), count);
        };
        const float scaleX = request.view.projection.rows[0].x;
        const float scaleY = request.view.projection.rows[1].y;
        _blocks.push_back({light, slice, edge(center.x, -1, scaleX, LightGrid::Columns),
                           edge(center.x, 1, scaleX, LightGrid::Columns), edge(-center.y, -1, scaleY, LightGrid::Rows),
                           edge(-center.y, 1, scaleY, LightGrid::Rows)});
    }
}

void LightClusters::FillCells(FramePacket& packet) const
{
    packet.lightCells.resize(packet.lightCells.size() + LightGrid::CellCount);
    const std::span<Range> cells = std::span(packet.lightCells).last(LightGrid::CellCount);
    const auto forEachCell = [&](auto visit)
    {
        for (const Block& block : _blocks)
            for (std::uint32_t row = block.top; row <= block.bottom; ++row)
                for (std::uint32_t column = block.left; column <= block.right; ++column)
                    visit(cells[(block.slice * LightGrid::Rows + row) * LightGrid::Columns + column], block.light);
    };
    forEachCell([](Range& cell, std::uint32_t /*light*/) { ++cell.count; });
    auto end = static_cast<std::uint32_t>(packet.cellLights.size());
    for (Range& cell : cells)
        cell = {std::exchange(end, end + cell.count), 0};
    packet.cellLights.resize(end);
    forEachCell([&](Range& cell, std::uint32_t light) { packet.cellLights[cell.first + cell.count++] = light; });
}

} // namespace tenon::detail
