#pragma once
#include <tenon/Tenon.h>
using namespace tenon;

/// Turns its object, and bobs it up and down about its parent.
class Hover : public MonoBehaviour
{
public:
    static void Reflect(TypeBuilder<Hover>& type)
    {
        type.Field("spin", &Hover::_spin).Tooltip("Degrees a second");
        type.Field("bob", &Hover::_bob).Tooltip("Metres");
    }

    void Update() override
    {
        Transform* self = GetTransform();
        // Neighbours are out of step, so a row of them ripples.
        const Vec3 place = self->GetPosition();
        const float phase = static_cast<float>(Time::ElapsedTime()) * 3 + place.x + place.z;
        self->SetLocalPosition(Vec3::Up * _bob * std::sin(phase));
        self->Rotate(_spin * Time::DeltaTime());
    }

private:
    Vec3 _spin{0, 120, 0};
    float _bob = 0.1f;
};

REGISTER_SCRIPT(Hover, "Hover");
