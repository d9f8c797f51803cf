#include "SkyUniforms.h"

#include <algorithm>

namespace tenon::gpu
{
namespace
{

float SmoothStep(float from, float to, float value)
{
    const float t = Mathf::Clamp01((value - from) / (to - from));
    return t * t * (3 - 2 * t);
}

SkyUniforms DescribeTexture(const SkyData& sky)
{
    const float radiansAcross = sky.texture->isCube ? Mathf::Pi / 2 : 2 * Mathf::Pi;
    const float angle = sky.rotation * Mathf::Deg2Rad;
    SkyUniforms uniforms{};
    uniforms.intensity = sky.intensity;
    uniforms.texelsPerRadian = static_cast<float>(sky.texture->width) / radiansAcross;
    uniforms.turn = {std::cos(angle), std::sin(angle)};
    return uniforms;
}

} // namespace

SkyUniforms DescribeSky(const FramePacket& packet)
{
    const SkyData& sky = packet.sky;
    if (sky.texture)
        return DescribeTexture(sky);

    // With no light it is noon, with no sun to be seen.
    const DirectionalLight sun = packet.lights.empty() ? DirectionalLight{Vec3::Down, Color::Black} : packet.lights[0];
    const float height = -sun.direction.y;
    const float dusk = 1 - SmoothStep(0, 0.35f, height);
    const float twilight = SmoothStep(-0.25f, 0.02f, height);
    const float day = twilight * twilight;

    const auto tint = [=](const Vec3& atDusk)
    { return Vec3::Lerp({0.008f, 0.011f, 0.02f}, Vec3::Lerp(Vec3::One, atDusk, dusk), day); };
    const Vec3 horizon = sky.horizonColor.ToLinear() * tint({0.8f, 0.42f, 0.36f});
    const float brightness = std::max({horizon.x, horizon.y, horizon.z});
    const Vec3 zenith = sky.zenithColor.ToLinear() * tint({0.6f, 0.34f, 0.27f});
    const Vec3 sunlight = tint({1, 0.42f, 0.16f}) * twilight;
    const Vec3 skylight = (horizon + zenith) / 2;

    SkyUniforms uniforms{};
    uniforms.zenith = {zenith, 0};
    uniforms.horizon = {horizon, 0};
    uniforms.ground = {sky.groundColor.ToLinear() * tint({0.42f, 0.3f, 0.28f}), 0};
    uniforms.sunset = {Vec3{3.4f, 0.85f, 0.14f} * brightness, dusk * twilight};
    uniforms.toSun = -sun.direction;
    uniforms.sunRadius = sky.sunSize / 2 * Mathf::Deg2Rad;
    uniforms.sunColor = sky.sunSize > 0 ? sun.color.ToLinear() * sunlight : Vec3::Zero;
    uniforms.intensity = sky.intensity;
    uniforms.litCloud = sunlight * Vec3{0.8f, 0.75f, 0.66f} + skylight * 0.3f;
    uniforms.cloudCover = Mathf::Clamp01(sky.clouds);
    uniforms.shadedCloud = sunlight * Vec3{0.42f, 0.39f, 0.33f} + skylight * 0.42f;
    return uniforms;
}

} // namespace tenon::gpu
