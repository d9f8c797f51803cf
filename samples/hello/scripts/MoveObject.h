#pragma once
#include <tenon/Tenon.h>
using namespace tenon;

/// Walks with W, A, S and D or the arrow keys, and turns to face the way it goes. Shift runs; Escape quits.
class MoveObject : public MonoBehaviour
{
public:
    static void Reflect(TypeBuilder<MoveObject>& type)
    {
        type.Field("speed", &MoveObject::_speed).Range(0, 50).Tooltip("Metres a second");
    }

    void Update() override
    {
        if (Input::GetKeyDown(KeyCode::Escape))
            World::GetCurrent().RequestQuit();

        const Vec3 way{Held(KeyCode::D, KeyCode::RightArrow) - Held(KeyCode::A, KeyCode::LeftArrow), 0,
                       Held(KeyCode::W, KeyCode::UpArrow) - Held(KeyCode::S, KeyCode::DownArrow)};
        if (way == Vec3::Zero)
            return;

        Transform* self = GetTransform();
        const float speed = _speed * (1 + Held(KeyCode::LeftShift, KeyCode::RightShift));
        self->SetPosition(self->GetPosition() + way.Normalized() * speed * Time::DeltaTime());
        self->SetRotation(Quat::Slerp(self->GetRotation(), Quat::LookRotation(way), 12 * Time::DeltaTime()));
    }

private:
    static float Held(KeyCode key, KeyCode other) { return Input::GetKey(key) || Input::GetKey(other) ? 1 : 0; }

    float _speed = 4;
};

REGISTER_SCRIPT(MoveObject, "Move Object");
