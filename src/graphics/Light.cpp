#include <tenon/graphics/Light.h>

#include "Builtins.h"

namespace tenon
{
namespace
{

[[maybe_unused]] const auto& Registration = detail::RegisterBuiltin<Light>();

} // namespace

void Light::Reflect(TypeBuilder<Light>& type)
{
    type.RunInEditMode();
    type.Field("color", &Light::_color);
    type.Field("intensity", &Light::_intensity).Range(0, 100);
    type.Field("direction", &Light::_direction).Tooltip("Unless zero, the way it shines, in place of the object's +Z");
}

Vec3 Light::GetDirection() const
{
    const Vec3 overridden = _direction.Normalized();
    return overridden != Vec3::Zero ? overridden : GetTransform()->GetLook();
}

} // namespace tenon
