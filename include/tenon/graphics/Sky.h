#pragma once

#include <tenon/core/Color.h>
#include <tenon/reflect/AssetRef.h>
#include <tenon/scene/GameObject.h>

namespace tenon
{

/// The backdrop, and the source of ambient light and reflections. The oldest that is active and enabled counts; with
/// none, the sky is as a new one.
class Sky final : public Component
{
public:
    static constexpr ComponentType Kind = ComponentType::Sky;
    static void Reflect(TypeBuilder<Sky>& type);

    /// A panorama, whose centre is +Z, or a cube map. With none, the sky is made from the colours and the sun.
    const AssetRef<Texture>& GetTexture() const { return _texture; }
    void SetTexture(const AssetRef<Texture>& texture) { ChangeField(_texture, texture); }
    /// If there is no texture, its base colour texture serves.
    const AssetRef<Material>& GetMaterial() const { return _material; }
    void SetMaterial(const AssetRef<Material>& material) { ChangeField(_material, material); }
    /// Of the texture, about +Y.
    float GetRotation() const { return _rotation; }
    void SetRotation(float degrees) { ChangeField(_rotation, degrees); }

    /// By day. The colours redden and darken as the sun goes down.
    Color GetZenithColor() const { return _zenithColor; }
    void SetZenithColor(const Color& color) { ChangeField(_zenithColor, color); }
    Color GetHorizonColor() const { return _horizonColor; }
    void SetHorizonColor(const Color& color) { ChangeField(_horizonColor, color); }
    Color GetGroundColor() const { return _groundColor; }
    void SetGroundColor(const Color& color) { ChangeField(_groundColor, color); }
    float GetSunSize() const { return _sunSize; }
    void SetSunSize(float degrees) { ChangeField(_sunSize, degrees); }
    /// The share of the sky that they cover.
    float GetClouds() const { return _clouds; }
    void SetClouds(float share) { ChangeField(_clouds, share); }

    /// Scales the backdrop and its light alike.
    float GetIntensity() const { return _intensity; }
    void SetIntensity(float intensity) { ChangeField(_intensity, intensity); }
    float GetAmbientIntensity() const { return _ambientIntensity; }
    void SetAmbientIntensity(float intensity) { ChangeField(_ambientIntensity, intensity); }
    float GetReflectionIntensity() const { return _reflectionIntensity; }
    void SetReflectionIntensity(float intensity) { ChangeField(_reflectionIntensity, intensity); }

private:
    AssetRef<Texture> _texture;
    AssetRef<Material> _material;
    float _rotation = 0;
    Color _zenithColor{0.22f, 0.45f, 0.84f};
    Color _horizonColor{0.72f, 0.83f, 0.93f};
    Color _groundColor{0.45f, 0.43f, 0.40f};
    float _sunSize = 2;
    float _clouds = 0.35f;
    float _intensity = 1;
    float _ambientIntensity = 1;
    float _reflectionIntensity = 1;
};

} // namespace tenon
