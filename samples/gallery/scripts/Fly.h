#pragma once
#include <tenon/Tenon.h>
using namespace tenon;

/// Flies with W, A, S and D, and looks about while a mouse button is held.
class Fly : public MonoBehaviour
{
public:
    static void Reflect(TypeBuilder<Fly>& type)
    {
        type.Field("speed", &Fly::_speed).Range(0, 100).Tooltip("Metres a second");
        type.Field("ground", &Fly::_ground).Tooltip("It stays above this");
    }

    void Update() override
    {
        Transform* self = GetTransform();
        if (Input::GetMouseButton(MouseButton::Left) || Input::GetMouseButton(MouseButton::Right))
        {
            const Vec2 turn = Input::GetMouseDelta() * 0.15f;
            const Vec3 angles = self->GetEulerAngles();
            self->SetEulerAngles(
                {Mathf::Clamp(Mathf::DeltaAngle(0, angles.x) - turn.y, -85, 85), angles.y + turn.x, 0});
        }
        self->Translate(Vec3{Axis(KeyCode::A, KeyCode::D), 0, Axis(KeyCode::S, KeyCode::W)} * _speed *
                        Time::DeltaTime());

        Vec3 position = self->GetPosition();
        position.y = std::max(position.y, _ground ? _ground->GetHeightAt(position) + 1.7f : 0.3f);
        self->SetPosition(position);
    }

private:
    static float Axis(KeyCode less, KeyCode more)
    {
        return (Input::GetKey(more) ? 1.0f : 0.0f) - (Input::GetKey(less) ? 1.0f : 0.0f);
    }

    float _speed = 6;
    Ref<Terrain> _ground;
};

REGISTER_SCRIPT(Fly, "Fly");
