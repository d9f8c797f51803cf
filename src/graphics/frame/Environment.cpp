#include "Environment.h"

#include "AssetAccess.h"
#include "Builtins.h"
#include "Limits.h"

#include <tenon/graphics/Fog.h>
#include <tenon/graphics/Sky.h>

namespace tenon::detail
{
namespace
{

/// The sine of the angle below the horizon at which the sun is gone.
constexpr float SunsetDepth = 0.1f;

/// Null in place of a placeholder: the plain sky is a better one.
SharedTexture TextureOf(const Sky& sky)
{
    if (const Texture* texture = UseAsset(sky.GetTexture(), sky))
        return texture->IsPlaceholder() ? nullptr : AssetAccess::DataOf(*texture);
    const Material* material = UseAsset(sky.GetMaterial(), sky);
    return material != nullptr ? AssetAccess::DataOf(*material).baseColorTexture : nullptr;
}

SkyData Describe(const Sky& sky)
{
    SharedTexture texture = TextureOf(sky);
    return {.texture = texture && !texture->isTarget ? std::move(texture) : nullptr,
            .rotation = Within(sky.GetRotation(), -1e6f, 1e6f),
            .zenithColor = sky.GetZenithColor(),
            .horizonColor = sky.GetHorizonColor(),
            .groundColor = sky.GetGroundColor(),
            .sunSize = Within(sky.GetSunSize(), 0, 90),
            .clouds = Within(sky.GetClouds(), 0, 1),
            .intensity = Within(sky.GetIntensity(), 0),
            .ambientIntensity = Within(sky.GetAmbientIntensity(), 0),
            .reflectionIntensity = Within(sky.GetReflectionIntensity(), 0)};
}

FogData Describe(const Fog& fog)
{
    return {.density = Within(fog.GetDensity(), 0),
            .start = Within(fog.GetStartDistance(), 0),
            .heightFalloff = Within(fog.GetHeightFalloff(), 0),
            .baseHeight = fog.GetTransform()->GetPosition().y,
            .matchesSky = fog.GetMatchSky(),
            .color = fog.GetColor()};
}

} // namespace

const Light* DescribeEnvironment(const WorldState& world, FramePacket& packet)
{
    const Sky* sky = FindOldestLive<Sky>(world);
    packet.sky = sky != nullptr ? Describe(*sky) : SkyData{};
    const Fog* fog = FindOldestLive<Fog>(world);
    packet.fog = fog != nullptr ? Describe(*fog) : FogData{};

    const Light* sun = nullptr;
    std::vector<DirectionalLight>& lights = packet.lights;
    lights.clear();
    const auto add = [&](const Light& light)
    {
        if (light.GetLightType() != LightType::Directional)
            return;
        const DirectionalLight added{light.GetDirection(), light.GetColor(), Within(light.GetIntensity(), 0)};
        const auto place =
            std::ranges::upper_bound(lights, added.intensity, std::greater(), &DirectionalLight::intensity);
        if (place == lights.begin())
            sun = &light;
        lights.insert(place, added);
        lights.resize(std::min(lights.size(), FramePacket::MaxDirectionalLights));
    };
    ForEachLive<Light>(world, add);
    // The procedural sky has a horizon, behind which the sun sets.
    if (sun != nullptr && !packet.sky.texture)
        lights[0].intensity *= Within(1 - lights[0].direction.y / SunsetDepth, 0, 1);
    return sun;
}

} // namespace tenon::detail
