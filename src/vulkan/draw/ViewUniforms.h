#pragma once

#include "FramePacket.h"
#include "gpu/StreamBuffer.h"

namespace tenon::gpu
{

inline bool IsOrthographic(const View& view)
{
    return view.projection.rows[3].z == 0;
}

/// The twin of ViewBlock in View.glsl.
struct ViewUniforms
{
    struct Sun
    {
        Vec4 toLight{0, 1, 0, 0};
        Vec4 radiance;
    };

    /// For a view that is drawn at `size`.
    ViewUniforms(const FramePacket& packet, const View& view, VkExtent2D size);

    Matrix4x4 viewProjection;
    Vec3 eye;
    float time;
    Vec3 right;
    float pixelsPerMetre;
    Vec3 up;
    float perspective;
    Vec3 forward;
    std::uint32_t sunCount;
    Vec2 inverseSize;
    LightGrid lightGrid;
    std::array<Sun, FramePacket::MaxDirectionalLights> suns;

    std::array<Matrix3x4, View::MaxCascades> toShadowMap;
    std::array<Vec4, View::MaxCascades> cascadeSpheres;
    std::array<float, View::MaxCascades> cascadeTexelSizes{};
    std::uint32_t cascadeCount;
    float shadowStrength;
    float shadowMapSize;
    float ambientIntensity;

    Vec4 fogColor;
    float fogDensity;
    float fogStart;
    float fogFalloff;
    float fogBaseHeight;
};
static_assert(offsetof(ViewUniforms, suns) == 144 && sizeof(ViewUniforms) == 592, "View.glsl must change too");

/// The two blocks of LocalLights.glsl, for a view that has such lights.
BufferSlice PushLamps(StreamBuffer& stream, const FramePacket& packet, const View& view);
BufferSlice PushLightGrid(StreamBuffer& stream, const FramePacket& packet, const View& view);

} // namespace tenon::gpu
