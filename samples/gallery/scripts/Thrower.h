#pragma once
#include <tenon/Tenon.h>
using namespace tenon;

/// Rings the surface under the mouse, and throws a ball at it when Space is pressed.
class Thrower : public MonoBehaviour
{
public:
    static void Reflect(TypeBuilder<Thrower>& type)
    {
        type.Require<Camera>();
        type.Field("ball", &Thrower::_ball);
    }

    void Update() override
    {
        const Ray ray = GetComponent<Camera>()->ScreenPointToRay(Input::GetMousePosition());
        if (const RaycastHit hit = Physics::Raycast(ray, 100, {.hitTriggers = false}))
            Debug::DrawCircle(hit.point + hit.normal * 0.01f, hit.normal, 0.2f, Color::Red);
        if (!Input::GetKeyDown(KeyCode::Space))
            return;

        GameObject* ball = Instantiate(_ball, ray.GetPoint(1), Quat());
        ball->GetComponent<Rigidbody>()->SetVelocity(ray.direction * 35);
        Destroy(ball, 20);
    }

private:
    AssetRef<Prefab> _ball = "assets/Ball.prefab";
};

REGISTER_SCRIPT(Thrower, "Thrower");
