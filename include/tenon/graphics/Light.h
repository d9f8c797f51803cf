#pragma once

#include <tenon/core/Color.h>
#include <tenon/scene/GameObject.h>

namespace tenon
{

enum class LightType : std::uint8_t
{
    /// Like the sun. The four brightest count, and the brightest of all is the sky's sun.
    Directional,
    Point,
    Spot
};

/// Of the point and spot lights in a camera's view, the nearest 256 count.
class Light final : public Component
{
public:
    static constexpr ComponentType Kind = ComponentType::Light;
    static void Reflect(TypeBuilder<Light>& type);

    LightType GetLightType() const { return _lightType; }
    void SetLightType(LightType type) { ChangeField(_lightType, type); }
    Color GetColor() const { return _color; }
    void SetColor(const Color& color) { ChangeField(_color, color); }
    /// At 1, a white matt surface that faces it is white; for a point or spot light, from one metre away.
    float GetIntensity() const { return _intensity; }
    void SetIntensity(float intensity) { ChangeField(_intensity, intensity); }

    /// Where a point or spot light ends.
    float GetRange() const { return _range; }
    void SetRange(float metres) { ChangeField(_range, metres); }
    /// The full width of the cone.
    float GetSpotAngle() const { return _spotAngle; }
    void SetSpotAngle(float degrees) { ChangeField(_spotAngle, degrees); }
    /// The share of the cone, from its edge inwards, over which it fades.
    float GetSpotSoftness() const { return _spotSoftness; }
    void SetSpotSoftness(float share) { ChangeField(_spotSoftness, share); }

    /// Only the sun has shadows.
    bool GetCastShadows() const { return _castShadows; }
    void SetCastShadows(bool casts) { ChangeField(_castShadows, casts); }
    float GetShadowStrength() const { return _shadowStrength; }
    void SetShadowStrength(float strength) { ChangeField(_shadowStrength, strength); }
    /// How far from a camera they reach. Less is sharper.
    float GetShadowDistance() const { return _shadowDistance; }
    void SetShadowDistance(float metres) { ChangeField(_shadowDistance, metres); }

    /// The way that the light travels, of unit length: its object's +Z, unless overridden.
    Vec3 GetDirection() const;
    /// In the world. Zero, the default, follows the object again.
    void SetDirectionOverride(const Vec3& direction) { ChangeField(_direction, direction); }

private:
    LightType _lightType = LightType::Directional;
    Color _color;
    float _intensity = 1;
    float _range = 10;
    float _spotAngle = 45;
    float _spotSoftness = 0.25f;
    bool _castShadows = true;
    float _shadowStrength = 1;
    float _shadowDistance = 100;
    Vec3 _direction;
};

} // namespace tenon
