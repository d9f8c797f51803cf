#include <tenon/graphics/Sky.h>

#include "Builtins.h"

namespace tenon
{
namespace
{

[[maybe_unused]] const auto& SkyRegistration = detail::RegisterBuiltin<Sky>();

} // namespace

void Sky::Reflect(TypeBuilder<Sky>& type)
{
    type.RunInEditMode();
    type.Field("texture", &Sky::_texture).Tooltip("A panorama or a cube map, in place of the colours and the sun");
    type.Field("material", &Sky::_material).Tooltip("If there is no texture, its base colour texture serves");
    type.Field("rotation", &Sky::_rotation).Tooltip("Of the texture, about +Y, in degrees");
    type.Field("zenithColor", &Sky::_zenithColor);
    type.Field("horizonColor", &Sky::_horizonColor);
    type.Field("groundColor", &Sky::_groundColor);
    type.Field("sunSize", &Sky::_sunSize).Range(0, 30).Tooltip("In degrees");
    type.Field("clouds", &Sky::_clouds).Range(0, 1);
    type.Field("intensity", &Sky::_intensity).Range(0, 100).Tooltip("Scales the backdrop and its light alike");
    type.Field("ambientIntensity", &Sky::_ambientIntensity).Range(0, 100);
    type.Field("reflectionIntensity", &Sky::_reflectionIntensity).Range(0, 100);
}

} // namespace tenon
