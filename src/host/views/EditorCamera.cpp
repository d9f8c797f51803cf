#include "EditorCamera.h"

#include "frame/Limits.h"

#include <tenon/graphics/Camera.h>
#include <tenon/input/Input.h>
#include <tenon/scene/GameObject.h>
#include <tenon/scene/Time.h>

namespace tenon::host
{
namespace
{

constexpr float DegreesPerPoint = 0.25f;
constexpr float ZoomPerNotch = 0.87f;
constexpr float NotchesPerPoint = 0.03f;
constexpr float GlideSeconds = 0.3f;
constexpr float MinDistance = 0.01f;
constexpr float MaxDistance = 100'000;

/// Half the view's height, one metre ahead.
float HalfHeight()
{
    return std::tan(EditorCamera::FieldOfView / 2 * Mathf::Deg2Rad);
}

float AxisOf(KeyCode less, KeyCode more)
{
    return (Input::GetKey(more) ? 1.0f : 0.0f) - (Input::GetKey(less) ? 1.0f : 0.0f);
}

} // namespace

void EditorCamera::Reflect(TypeBuilder<EditorCamera>& type)
{
    type.RunInEditMode();
}

void EditorCamera::Place(const protocol::CameraPose& pose)
{
    if (std::isfinite(pose.pivot.LengthSquared() + pose.pitch + pose.yaw))
        _pose = pose;
    _pose.distance = detail::Within(_pose.distance, MinDistance, MaxDistance);
    _glide.reset();
    MoveCamera();
}

void EditorCamera::Show(const Bounds& bounds)
{
    const float radius = bounds.GetSize().Length() / 2;
    if (bounds.IsEmpty() || !std::isfinite(radius + bounds.GetCenter().LengthSquared()))
        return;
    const float narrowest = std::atan(HalfHeight() * std::min(GetComponent<Camera>()->GetAspect(), 1.0f));
    _glide = {_pose, _pose};
    _glide->to.pivot = bounds.GetCenter();
    _glide->to.distance =
        detail::Within(1.2f * (radius > 0 ? radius : 2) / std::sin(narrowest), MinDistance, MaxDistance);
}

void EditorCamera::Update()
{
    const protocol::CameraPose before = _pose;
    FollowMouse();
    Fly();
    if (_pose != before)
        _glide.reset();
    GlideOn();
    MoveCamera();
}

void EditorCamera::FollowMouse()
{
    const Vec2 delta = Input::GetMouseDelta();
    const bool alt = Input::GetKey(KeyCode::LeftAlt) || Input::GetKey(KeyCode::RightAlt);
    Zoom(Input::GetMouseScroll().y);
    if (delta == Vec2::Zero)
        return;
    if (Input::GetMouseButton(MouseButton::Right) && alt)
        Zoom((delta.x - delta.y) / _pixelRatio * NotchesPerPoint);
    else if (Input::GetMouseButton(MouseButton::Right))
    {
        const Vec3 eye = _pose.pivot + GetTurn() * Vec3::Back * _pose.distance;
        Turn(delta);
        if (!_pose.isOrthographic)
            _pose.pivot = eye + GetTurn() * Vec3::Forward * _pose.distance;
    }
    else if (Input::GetMouseButton(MouseButton::Left) && alt)
        Turn(delta);
    else if (Input::GetMouseButton(MouseButton::Middle))
    {
        // What is as far away as the pivot stays under the pointer.
        const float metresPerPixel = 2 * HalfHeight() * _pose.distance / GetComponent<Camera>()->GetPixelSize().y;
        _pose.pivot -= GetTurn() * Vec3{delta.x, delta.y, 0} * metresPerPixel;
    }
}

void EditorCamera::Turn(Vec2 pixels)
{
    const Vec2 degrees = pixels / _pixelRatio * DegreesPerPoint;
    _pose.yaw = Mathf::DeltaAngle(0, _pose.yaw + degrees.x);
    _pose.pitch = Mathf::Clamp(_pose.pitch - degrees.y, -90, 90);
}

void EditorCamera::Zoom(float steps)
{
    _pose.distance = detail::Within(_pose.distance * std::pow(ZoomPerNotch, steps), MinDistance, MaxDistance);
}

void EditorCamera::Fly()
{
    const Vec3 way = GetTurn() * Vec3{AxisOf(KeyCode::A, KeyCode::D), AxisOf(KeyCode::Q, KeyCode::E),
                                      AxisOf(KeyCode::S, KeyCode::W)};
    _isFlying = Input::GetMouseButton(MouseButton::Right) && way != Vec3::Zero;
    const float seconds = Time::UnscaledDeltaTime();
    const float halfway = _flightSeconds + seconds / 2;
    _flightSeconds = _isFlying ? _flightSeconds + seconds : 0;
    if (!_isFlying)
        return;
    // It suits the scale that is being worked at, and gathers pace.
    const bool hurries = Input::GetKey(KeyCode::LeftShift) || Input::GetKey(KeyCode::RightShift);
    const float speed =
        std::max(_pose.distance * 0.6f, 2.0f) * (1 + std::min(halfway, 3.0f) / 2) * (hurries ? 4.0f : 1.0f);
    _pose.pivot += way.Normalized() * (speed * seconds);
}

void EditorCamera::GlideOn()
{
    if (!_glide)
        return;
    _glide->seconds += Time::UnscaledDeltaTime();
    const float left = 1 - Mathf::Clamp01(_glide->seconds / GlideSeconds);
    const float eased = left * left * left;
    _pose.pivot = Vec3::Lerp(_glide->to.pivot, _glide->from.pivot, eased);
    _pose.distance = Mathf::Lerp(_glide->to.distance, _glide->from.distance, eased);
    if (left == 0)
        _glide.reset();
}

void EditorCamera::MoveCamera() const
{
    GetTransform()->SetRotation(GetTurn());
    GetTransform()->SetPosition(_pose.pivot + GetTurn() * Vec3::Back * _pose.distance);
    Camera& camera = *GetComponent<Camera>();
    camera.SetProjection(_pose.isOrthographic ? Projection::Orthographic : Projection::Perspective);
    camera.SetFieldOfView(FieldOfView);
    camera.SetOrthographicSize(HalfHeight() * _pose.distance);
    // Without perspective the camera's own place means nothing, so it sees behind itself too.
    const float reach = std::max(_pose.distance * 20, 500.0f);
    camera.SetNearClip(_pose.isOrthographic ? -reach : Mathf::Clamp(_pose.distance / 100, 0.001f, 0.3f));
    camera.SetFarClip(_pose.isOrthographic ? reach : reach * 20);
}

} // namespace tenon::host
