#pragma once
#include <tenon/Tenon.h>
using namespace tenon;

/// A trigger that blows bodies upwards.
class Updraught : public MonoBehaviour
{
    void OnTriggerStay(Collider* other) override
    {
        if (Rigidbody* body = other->GetAttachedRigidbody())
            body->AddForce(Vec3::Up * 16, ForceMode::Acceleration);
    }
};

REGISTER_SCRIPT(Updraught, "Updraught");
