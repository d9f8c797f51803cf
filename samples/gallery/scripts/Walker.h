#pragma once
#include <tenon/Tenon.h>
using namespace tenon;

/// Walks a CharacterController to and fro along X, and shoves the bodies that it meets.
class Walker : public MonoBehaviour
{
public:
    static void Reflect(TypeBuilder<Walker>& type)
    {
        type.Require<CharacterController>();
        type.Field("speed", &Walker::_speed);
        type.Field("reach", &Walker::_reach).Tooltip("It turns round this far from the middle");
    }

    void Update() override
    {
        if (const float x = GetTransform()->GetPosition().x; std::abs(x) > _reach)
            _speed = std::copysign(_speed, -x);
        GetComponent<CharacterController>()->SimpleMove(Vec3::Right * _speed);
    }

    void OnControllerColliderHit(const ControllerColliderHit& hit) override
    {
        if (Rigidbody* body = hit.collider->GetAttachedRigidbody(); body != nullptr && hit.normal.y < 0.7f)
            body->SetVelocity(hit.normal * -3);
    }

private:
    float _speed = 2;
    float _reach = 5;
};

REGISTER_SCRIPT(Walker, "Walker");
