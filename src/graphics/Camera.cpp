#include <tenon/graphics/Camera.h>

#include "Builtins.h"
#include "frame/CameraViews.h"

namespace tenon
{
namespace
{

[[maybe_unused]] const auto& CameraRegistration = detail::RegisterBuiltin<Camera>();

constexpr float MinFieldOfView = 0.01f;
constexpr float MaxFieldOfView = 179;
constexpr float MinLength = 0.0001f;

Vec3 ScreenToViewPoint(const Camera& camera, const Vec3& point)
{
    const auto [corner, size] = detail::ScreenAreaOf(camera);
    const Matrix4x4 projection = camera.GetProjectionMatrix(size.x / size.y);
    const float w = camera.GetProjection() == Projection::Orthographic ? 1 : point.z;
    return {((point.x - corner.x) / size.x * 2 - 1) * w / projection.rows[0].x,
            ((point.y - corner.y) / size.y * 2 - 1) * w / projection.rows[1].y, point.z};
}

} // namespace

void Camera::Reflect(TypeBuilder<Camera>& type)
{
    type.RunInEditMode();
    type.Field("projection", &Camera::_projection);
    type.Field("fieldOfView", &Camera::_fieldOfView).Range(0.01, MaxFieldOfView).Tooltip("Vertical, in degrees");
    type.Field("orthographicSize", &Camera::_orthographicSize)
        .Range(0.0001, 1e9)
        .Tooltip("Half the view's height, in metres");
    type.Field("nearClip", &Camera::_nearClip).Tooltip("Nothing nearer is drawn");
    type.Field("farClip", &Camera::_farClip).Range(0.0001, 1e9).Tooltip("Nothing further is drawn");
    type.Field("order", &Camera::_order).Tooltip("Higher is drawn later, and so on top");
    type.Field("viewportPosition", &Camera::_viewportPosition).Tooltip("In shares, from the bottom left");
    type.Field("viewportSize", &Camera::_viewportSize).Tooltip("In shares of the screen or target");
    type.Field("layerMask", &Camera::_layerMask).Tooltip("A bit for each layer that it draws");
    type.Field("targetTexture", &Camera::_targetTexture).Tooltip("Drawn into in place of the screen");
    type.Field("clearMode", &Camera::_clearMode).Tooltip("What shows where it draws nothing");
    type.Field("backgroundColor", &Camera::_backgroundColor).Tooltip("For the clear mode Color");
    type.Field("exposure", &Camera::_exposure).Range(0, 1000).Tooltip("Multiplies all light");
    type.Field("toneMapping", &Camera::_toneMapping);
    type.Field("bloomIntensity", &Camera::_bloomIntensity).Range(0, 10);
    type.Field("bloomThreshold", &Camera::_bloomThreshold).Range(0, 100).Tooltip("Only brighter light glows");
    type.Field("multisampled", &Camera::_multisampled).Tooltip("Smooths edges, if the quality allows it");
}

Camera* Camera::GetMain()
{
    const auto claimOf = [](const Camera& camera)
    {
        return std::tuple(!camera.GetGameObject()->CompareTag("MainCamera"), camera.GetName() != "MainCamera",
                          detail::OrdinalOf(camera));
    };
    Camera* main = nullptr;
    const auto consider = [&](Camera& camera)
    {
        if (camera._targetTexture.IsEmpty() && (main == nullptr || claimOf(camera) < claimOf(*main)))
            main = &camera;
    };
    detail::ForEachLive<Camera>(detail::WorldState::Current(), consider);
    return main;
}

Vec2 Camera::GetPixelSize() const
{
    return detail::ScreenAreaOf(*this).size;
}

float Camera::GetAspect() const
{
    const Vec2 size = GetPixelSize();
    return size.x / size.y;
}

Ray Camera::ScreenPointToRay(const Vec2& point) const
{
    const float nearClip = detail::DepthRangeOf(*this).nearClip;
    const Vec3 origin = ScreenToWorldPoint({point.x, point.y, nearClip});
    if (_projection == Projection::Orthographic)
        return {origin, GetTransform()->GetLook()};
    // Not from two points in the world, which would lose digits far from the origin.
    return {origin, GetTransform()->GetRotation() * ScreenToViewPoint(*this, {point.x, point.y, 1}).Normalized()};
}

Vec3 Camera::WorldToScreenPoint(const Vec3& point) const
{
    const auto [corner, size] = detail::ScreenAreaOf(*this);
    const Vec3 seen = GetViewMatrix().TransformPoint(point);
    const Vec4 clip = GetProjectionMatrix(size.x / size.y) * Vec4(seen, 1);
    const float w = clip.w != 0 ? clip.w : 1;
    return {corner.x + (clip.x / w + 1) / 2 * size.x, corner.y + (clip.y / w + 1) / 2 * size.y, seen.z};
}

Vec3 Camera::ScreenToWorldPoint(const Vec3& point) const
{
    return GetTransform()->GetPosition() + GetTransform()->GetRotation() * ScreenToViewPoint(*this, point);
}

Matrix3x4 Camera::GetViewMatrix() const
{
    const Quat undo = GetTransform()->GetRotation().Inverse();
    return Matrix3x4::Compose(undo * -GetTransform()->GetPosition(), undo, Vec3::One);
}

Matrix4x4 Camera::GetProjectionMatrix(float aspect) const
{
    const auto [nearClip, farClip] = detail::DepthRangeOf(*this);
    if (_projection == Projection::Orthographic)
        return Matrix4x4::Orthographic(std::max(_orthographicSize, MinLength), aspect, nearClip, farClip);
    return Matrix4x4::Perspective(Mathf::Clamp(_fieldOfView, MinFieldOfView, MaxFieldOfView), aspect, nearClip,
                                  farClip);
}

} // namespace tenon
