#pragma once

#include <tenon/core/Color.h>
#include <tenon/scene/GameObject.h>

namespace tenon
{

/// Haze over the whole scene. The oldest that is active and enabled counts.
class Fog final : public Component
{
public:
    static constexpr ComponentType Kind = ComponentType::Fog;
    static void Reflect(TypeBuilder<Fog>& type);

    /// Half the light is lost in every 0.7 / density metres.
    float GetDensity() const { return _density; }
    void SetDensity(float perMetre) { ChangeField(_density, perMetre); }
    /// Nearer than this, the air is clear.
    float GetStartDistance() const { return _startDistance; }
    void SetStartDistance(float metres) { ChangeField(_startDistance, metres); }
    /// How fast it thins above its object: by half in every 0.7 / falloff metres. Zero fills all heights alike.
    float GetHeightFalloff() const { return _heightFalloff; }
    void SetHeightFalloff(float perMetre) { ChangeField(_heightFalloff, perMetre); }
    /// Whether it takes the colour of the sky behind, in place of its own.
    bool GetMatchSky() const { return _matchSky; }
    void SetMatchSky(bool matches) { ChangeField(_matchSky, matches); }
    Color GetColor() const { return _color; }
    void SetColor(const Color& color) { ChangeField(_color, color); }

private:
    float _density = 0.005f;
    float _startDistance = 0;
    float _heightFalloff = 0;
    bool _matchSky = true;
    Color _color{0.72f, 0.78f, 0.85f};
};

} // namespace tenon
