#include <tenon/graphics/Fog.h>

#include "Builtins.h"

namespace tenon
{
namespace
{

[[maybe_unused]] const auto& FogRegistration = detail::RegisterBuiltin<Fog>();

} // namespace

void Fog::Reflect(TypeBuilder<Fog>& type)
{
    type.RunInEditMode();
    type.Field("density", &Fog::_density).Range(0, 10).Tooltip("Half the light is lost in every 0.7 / density metres");
    type.Field("startDistance", &Fog::_startDistance).Range(0, 1e9).Tooltip("Nearer than this, the air is clear");
    type.Field("heightFalloff", &Fog::_heightFalloff).Range(0, 10).Tooltip("How fast it thins above its object");
    type.Field("matchSky", &Fog::_matchSky).Tooltip("Takes the colour of the sky behind");
    type.Field("color", &Fog::_color);
}

} // namespace tenon
