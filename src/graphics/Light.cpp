#include <tenon/graphics/Light.h>

#include "Builtins.h"

namespace tenon
{
namespace
{

[[maybe_unused]] const auto& LightRegistration = detail::RegisterBuiltin<Light>();

} // namespace

void Light::Reflect(TypeBuilder<Light>& type)
{
    type.RunInEditMode();
    type.Field("lightType", &Light::_lightType);
    type.Field("color", &Light::_color);
    type.Field("intensity", &Light::_intensity).Range(0, 10000);
    type.Field("range", &Light::_range).Range(0, 1e6).Tooltip("Where a point or spot light ends");
    type.Field("spotAngle", &Light::_spotAngle).Range(1, 179).Tooltip("The full width of the cone, in degrees");
    type.Field("spotSoftness", &Light::_spotSoftness).Range(0, 1).Tooltip("The share of the cone over which it fades");
    type.Field("castShadows", &Light::_castShadows).Tooltip("For the brightest directional light");
    type.Field("shadowStrength", &Light::_shadowStrength).Range(0, 1);
    type.Field("shadowDistance", &Light::_shadowDistance).Range(0, 1e5).Tooltip("From the camera. Less is sharper");
    type.Field("direction", &Light::_direction).Tooltip("Unless zero, the way it shines, in place of the object's +Z");
}

Vec3 Light::GetDirection() const
{
    const Vec3 overridden = _direction.Normalized();
    return overridden != Vec3::Zero ? overridden : GetTransform()->GetLook();
}

} // namespace tenon
