#pragma once
#include <tenon/Tenon.h>
using namespace tenon;

/// Rings the surface under the mouse, and throws a ball at it when Space is pressed.
class Thrower : public MonoBehaviour
{
public:
    static void Reflect(TypeBuilder<Thrower>& type) { type.Require<Camera>(); }

    void Update() override
    {
        const Ray ray = GetComponent<Camera>()->ScreenPointToRay(Input::GetMousePosition());
        if (const RaycastHit hit = Physics::Raycast(ray, 100, {.hitTriggers = false}))
            Debug::DrawCircle(hit.point + hit.normal * 0.01f, hit.normal, 0.2f, Color::Red);
        if (!Input::GetKeyDown(KeyCode::Space))
            return;

        GameObject* ball = GameObject::Create("Ball");
        ball->GetTransform()->SetPosition(ray.GetPoint(1));
        ball->GetTransform()->SetLocalScale(Vec3::One * 0.4f);
        ball->AddComponent<MeshRenderer>()->SetMesh("Sphere");
        ball->AddComponent<SphereCollider>();
        auto* body = ball->AddComponent<Rigidbody>();
        body->SetMass(3);
        body->SetContinuous(true);
        body->SetInterpolate(true);
        body->SetVelocity(ray.direction * 35);
        Destroy(ball, 20);
    }
};

REGISTER_SCRIPT(Thrower, "Thrower");
