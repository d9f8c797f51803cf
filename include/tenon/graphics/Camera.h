#pragma once

#include <tenon/core/Color.h>
#include <tenon/scene/GameObject.h>

namespace tenon
{

enum class Projection : std::uint8_t
{
    Perspective,
    Orthographic
};

/// Looks along its object's +Z. Scale has no effect on it.
class Camera final : public Component
{
public:
    static constexpr ComponentType Kind = ComponentType::Camera;
    static void Reflect(TypeBuilder<Camera>& type);

    /// The one that is drawn: among the active and enabled cameras, the oldest whose object is tagged MainCamera,
    /// or else is named so, or else any. Null if there is none.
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
    Color GetBackgroundColor() const { return _backgroundColor; }
    void SetBackgroundColor(const Color& color) { ChangeField(_backgroundColor, color); }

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
    Color _backgroundColor{0.45f, 0.62f, 0.82f};
};

} // namespace tenon
