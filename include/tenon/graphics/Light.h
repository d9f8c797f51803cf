#pragma once

#include <tenon/core/Color.h>
#include <tenon/scene/GameObject.h>

namespace tenon
{

/// A directional light, like the sun. The four brightest are drawn.
class Light final : public Component
{
public:
    static constexpr ComponentType Kind = ComponentType::Light;
    static void Reflect(TypeBuilder<Light>& type);

    Color GetColor() const { return _color; }
    void SetColor(const Color& color) { ChangeField(_color, color); }
    float GetIntensity() const { return _intensity; }
    void SetIntensity(float intensity) { ChangeField(_intensity, intensity); }

    /// The way that the light travels, of unit length: its object's +Z, unless overridden.
    Vec3 GetDirection() const;
    /// In the world. Zero, the default, follows the object again.
    void SetDirectionOverride(const Vec3& direction) { ChangeField(_direction, direction); }

private:
    Color _color;
    float _intensity = 1;
    Vec3 _direction;
};

} // namespace tenon
