#include <tenon/graphics/Camera.h>

#include "Builtins.h"

namespace tenon
{
namespace
{

[[maybe_unused]] const auto& Registration = detail::RegisterBuiltin<Camera>();

constexpr float MinFieldOfView = 0.01f;
constexpr float MaxFieldOfView = 179;
constexpr float MinLength = 0.0001f;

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
    type.Field("backgroundColor", &Camera::_backgroundColor);
}

Camera* Camera::GetMain()
{
    const detail::WorldState& world = detail::WorldState::Current();
    const auto claimOf = [&](const Camera& camera)
    {
        const detail::Slot slot = detail::ComponentAccess::GetSlot(camera);
        return std::tuple(!camera.GetGameObject()->CompareTag("MainCamera"), camera.GetName() != "MainCamera",
                          world.generations.OrdinalOf(detail::RecordOf(slot).generation));
    };
    Camera* main = nullptr;
    const auto consider = [&](Camera& camera)
    {
        if (main == nullptr || claimOf(camera) < claimOf(*main))
            main = &camera;
    };
    detail::ForEachLive<Camera>(world, consider);
    return main;
}

Matrix3x4 Camera::GetViewMatrix() const
{
    const Quat undo = GetTransform()->GetRotation().Inverse();
    return Matrix3x4::Compose(undo * -GetTransform()->GetPosition(), undo, Vec3::One);
}

Matrix4x4 Camera::GetProjectionMatrix(float aspect) const
{
    const bool isFlat = _projection == Projection::Orthographic;
    const float nearClip = isFlat ? _nearClip : std::max(_nearClip, MinLength);
    const float farClip = std::max(_farClip, nearClip + std::max(MinLength, std::abs(nearClip) * MinLength));
    if (isFlat)
        return Matrix4x4::Orthographic(std::max(_orthographicSize, MinLength), aspect, nearClip, farClip);
    return Matrix4x4::Perspective(Mathf::Clamp(_fieldOfView, MinFieldOfView, MaxFieldOfView), aspect, nearClip,
                                  farClip);
}

} // namespace tenon
