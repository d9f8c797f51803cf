#pragma once
#include "Ease.h"

#include <tenon/Tenon.h>
using namespace tenon;

/// Trails its target and turns as the player says. The camera is its child, and comes nearer when a wall is in the way.
class CameraRig : public MonoBehaviour
{
public:
    static void Reflect(TypeBuilder<CameraRig>& type)
    {
        type.Field("target", &CameraRig::_target);
        type.Field("camera", &CameraRig::_camera);
        type.Field("height", &CameraRig::_height).Tooltip("Above the target's feet");
        type.Field("distance", &CameraRig::_distance).Range(1, 30);
        type.Field("stickSpeed", &CameraRig::_stickSpeed).Tooltip("Degrees a second");
        type.Field("mouseSpeed", &CameraRig::_mouseSpeed).Tooltip("Degrees for ten pixels");
    }

    void LateUpdate() override
    {
        if (Time::TimeScale() == 0)
            return;
        Transform* self = GetTransform();
        self->SetPosition(Vec3::Lerp(self->GetPosition(), _target->GetPosition() + Vec3::Up * _height, Ease(0.07f)));
        Turn();
        KeepClear();
    }

private:
    void Turn() const
    {
        const Vec2 stick{Input::GetAxis("Look X"), Input::GetAxis("Look Y")};
        const Vec2 mouse{Input::GetAxis("Mouse X"), Input::GetAxis("Mouse Y")};
        const Vec2 turn = stick * _stickSpeed * Time::DeltaTime() + mouse * _mouseSpeed;
        const Vec3 angles = GetTransform()->GetEulerAngles();
        GetTransform()->SetEulerAngles({Mathf::Clamp(angles.x - turn.y, -10, 60), angles.y + turn.x, 0});
    }

    void KeepClear() const
    {
        const Ray back{GetTransform()->GetPosition(), -GetTransform()->GetLook()};
        const QueryFilter walls{.layerMask = Layers::GetMask({"Default"}), .hitTriggers = false};
        const RaycastHit wall = Physics::SphereCast(back, 0.3f, _distance, walls);
        const float eased = Mathf::Lerp(-_camera->GetLocalPosition().z, _distance, Ease(0.25f));
        _camera->SetLocalPosition(Vec3::Back * (wall ? std::min(wall.distance, eased) : eased));
    }

    Ref<Transform> _target;
    Ref<Transform> _camera;
    float _height = 1.7f;
    float _distance = 6;
    float _stickSpeed = 150;
    float _mouseSpeed = 1.5f;
};

REGISTER_SCRIPT(CameraRig, "Camera Rig");
