#pragma once

#include <tenon/core/Color.h>
#include <tenon/core/Ray.h>
#include <tenon/graphics/ViewModes.h>
#include <tenon/reflect/AssetRef.h>
#include <tenon/scene/GameObject.h>

namespace tenon
{

enum class Projection : std::uint8_t
{
    Perspective,
    Orthographic
};

/// Looks along its object's +Z. Scale has no effect on it. Every active and enabled camera is drawn.
class Camera final : public Component
{
public:
    static constexpr ComponentType Kind = ComponentType::Camera;
    static void Reflect(TypeBuilder<Camera>& type);

    /// Among the active and enabled cameras with no target texture, the oldest whose object is tagged MainCamera, or
    /// else is named so, or else any. Null if there is none.
    static Camera* GetMain();

    Projection GetProjection() const { return _projection; }
    void SetProjection(Projection projection) { ChangeField(_projection, projection); }
    /// From the bottom of the view to the top, in degrees.
    float GetFieldOfView() const { return _fieldOfView; }
    void SetFieldOfView(float degrees) { ChangeField(_fieldOfView, degrees); }
    /// Half the height of an orthographic view, in metres.
    float GetOrthographicSize() const { return _orthographicSize; }
    void SetOrthographicSize(float metres) { ChangeField(_orthographicSize, metres); }
    float GetNearClip() const { return _nearClip; }
    void SetNearClip(float metres) { ChangeField(_nearClip, metres); }
    float GetFarClip() const { return _farClip; }
    void SetFarClip(float metres) { ChangeField(_farClip, metres); }

    /// Higher is drawn later, and so on top. Among equals the main camera is last.
    int GetOrder() const { return _order; }
    void SetOrder(int order) { ChangeField(_order, order); }
    /// The part of the screen or target that it fills, in shares from the bottom left.
    Vec2 GetViewportPosition() const { return _viewportPosition; }
    void SetViewportPosition(const Vec2& shares) { ChangeField(_viewportPosition, shares); }
    Vec2 GetViewportSize() const { return _viewportSize; }
    void SetViewportSize(const Vec2& shares) { ChangeField(_viewportSize, shares); }
    /// A bit for each layer that it draws; see Layers::GetMask.
    std::uint32_t GetLayerMask() const { return _layerMask; }
    void SetLayerMask(std::uint32_t mask) { ChangeField(_layerMask, mask); }
    /// A target to draw into in place of the screen. Such cameras are drawn before all others.
    const AssetRef<Texture>& GetTargetTexture() const { return _targetTexture; }
    void SetTargetTexture(const AssetRef<Texture>& target) { ChangeField(_targetTexture, target); }
    ClearMode GetClearMode() const { return _clearMode; }
    void SetClearMode(ClearMode mode) { ChangeField(_clearMode, mode); }
    Color GetBackgroundColor() const { return _backgroundColor; }
    void SetBackgroundColor(const Color& color) { ChangeField(_backgroundColor, color); }

    /// Multiplies all light.
    float GetExposure() const { return _exposure; }
    void SetExposure(float factor) { ChangeField(_exposure, factor); }
    ToneMapping GetToneMapping() const { return _toneMapping; }
    void SetToneMapping(ToneMapping curve) { ChangeField(_toneMapping, curve); }
    /// How much of the light above the threshold glows. Zero is none.
    float GetBloomIntensity() const { return _bloomIntensity; }
    void SetBloomIntensity(float intensity) { ChangeField(_bloomIntensity, intensity); }
    float GetBloomThreshold() const { return _bloomThreshold; }
    void SetBloomThreshold(float brightness) { ChangeField(_bloomThreshold, brightness); }
    bool IsMultisampled() const { return _multisampled; }
    void SetMultisampled(bool multisampled) { ChangeField(_multisampled, multisampled); }

    /// Of its viewport, in pixels.
    Vec2 GetPixelSize() const;
    float GetAspect() const;

    /// A screen point is in pixels from the bottom left, as the mouse's position is. The ray starts on the near plane.
    Ray ScreenPointToRay(const Vec2& point) const;
    /// Z is the depth along the camera's +Z in metres, which is negative behind it.
    Vec3 WorldToScreenPoint(const Vec3& point) const;
    Vec3 ScreenToWorldPoint(const Vec3& point) const;

    /// From the world to the camera's own space.
    Matrix3x4 GetViewMatrix() const;
    /// For a view `aspect` times as wide as it is high. Settings that give no picture are moved to the nearest that do.
    Matrix4x4 GetProjectionMatrix(float aspect) const;

private:
    Projection _projection = Projection::Perspective;
    float _fieldOfView = 60;
    float _orthographicSize = 5;
    float _nearClip = 0.3f;
    float _farClip = 1000;
    int _order = 0;
    Vec2 _viewportPosition;
    Vec2 _viewportSize = Vec2::One;
    std::uint32_t _layerMask = UINT32_MAX;
    AssetRef<Texture> _targetTexture;
    ClearMode _clearMode = ClearMode::Sky;
    Color _backgroundColor{0.45f, 0.62f, 0.82f};
    float _exposure = 1;
    ToneMapping _toneMapping = ToneMapping::Neutral;
    float _bloomIntensity = 0.25f;
    float _bloomThreshold = 1.2f;
    bool _multisampled = true;
};

} // namespace tenon
