#include "ViewUniforms.h"

#include <algorithm>

namespace tenon::gpu
{
namespace
{

/// The twin of Lamp in LocalLights.glsl.
struct LampUniforms
{
    Vec4 positionAndInverseSquaredRange;
    Vec4 cone;
    Vec4 radiance;
};

LampUniforms MakeLamp(const LocalLight& light)
{
    const float sharpness = 1 / std::max(light.innerCosine - light.outerCosine, 1e-4f);
    return {{light.position, 1 / std::max(light.range * light.range, 1e-8f)},
            {-light.direction * sharpness, -light.outerCosine * sharpness},
            {light.color.ToLinear() * light.intensity, 0}};
}

/// From clip space to a map, whose rows count from the top.
Matrix3x4 ToShadowMap(const Matrix4x4& viewProjection)
{
    const auto& [x, y, z, w] = viewProjection.rows;
    return {{(w + x) * 0.5f, (w - y) * 0.5f, z}};
}

} // namespace

ViewUniforms::ViewUniforms(const FramePacket& packet, const View& view, VkExtent2D size)
    : viewProjection(view.projection * Matrix4x4::From(view.view)), eye(view.eyePosition), time(packet.time),
      right(view.view.rows[0].Xyz()),
      pixelsPerMetre(std::abs(view.projection.rows[1].y) * static_cast<float>(size.height) / 2),
      up(view.view.rows[1].Xyz()), perspective(IsOrthographic(view) ? 0 : 1), forward(view.view.rows[2].Xyz()),
      sunCount(std::min<std::uint32_t>(CountOf(packet.lights), FramePacket::MaxDirectionalLights)),
      inverseSize(1 / static_cast<float>(size.width), 1 / static_cast<float>(size.height)), lightGrid(view.lightGrid),
      cascadeCount(view.cascadeCount), shadowStrength(Mathf::Clamp01(packet.shadowStrength)),
      shadowMapSize(static_cast<float>(packet.shadowMapSize)), ambientIntensity(packet.sky.ambientIntensity),
      fogColor(packet.fog.color.ToLinear(), 0), fogDensity(packet.fog.density), fogStart(packet.fog.start),
      fogFalloff(std::max(packet.fog.heightFalloff, 0.0f)), fogBaseHeight(packet.fog.baseHeight)
{
    for (std::size_t index = 0; index < sunCount; ++index)
    {
        const DirectionalLight& light = packet.lights[index];
        suns[index] = {{-light.direction, 0}, {light.color.ToLinear() * light.intensity, 0}};
    }
    for (std::size_t index = 0; index < cascadeCount; ++index)
    {
        const ShadowCascade& cascade = view.cascades[index];
        toShadowMap[index] = ToShadowMap(cascade.viewProjection);
        cascadeSpheres[index] = {cascade.center, 1 / std::max(cascade.radius * cascade.radius, 1e-8f)};
        cascadeTexelSizes[index] = cascade.texelSize;
    }
}

BufferSlice PushLamps(StreamBuffer& stream, const FramePacket& packet, const View& view)
{
    const BufferSlice slice = stream.Allocate(FramePacket::MaxLocalLights * sizeof(LampUniforms));
    std::ranges::transform(std::span(packet.localLights).subspan(view.localLights.first, view.localLights.count),
                           slice.As<LampUniforms>(), MakeLamp);
    return slice;
}

BufferSlice PushLightGrid(StreamBuffer& stream, const FramePacket& packet, const View& view)
{
    const auto cells = std::span(packet.lightCells).subspan(view.firstLightCell, LightGrid::CellCount);
    std::uint32_t next = 2 * LightGrid::CellCount;
    std::size_t wordCount = next;
    for (const Range& cell : cells)
        wordCount += cell.count;

    const BufferSlice slice = stream.Allocate(wordCount * sizeof(std::uint32_t));
    auto* const words = slice.As<std::uint32_t>();
    for (std::size_t index = 0; index < cells.size(); ++index)
    {
        const auto [first, count] = cells[index];
        std::copy_n(packet.cellLights.begin() + first, count, words + next);
        words[2 * index] = next;
        next += count;
        words[2 * index + 1] = next;
    }
    return slice;
}

} // namespace tenon::gpu
