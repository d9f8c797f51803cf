#pragma once
#include <tenon/Tenon.h>
using namespace tenon;

/// Stacks crates, each a Rigidbody, on its object's position.
class Pyramid : public MonoBehaviour
{
public:
    static void Reflect(TypeBuilder<Pyramid>& type) { type.Field("rows", &Pyramid::_rows).Range(1, 30); }

    void Start() override
    {
        constexpr float Side = 0.6f;
        for (float row = 0; row < static_cast<float>(_rows); ++row)
            for (float place = row; place < static_cast<float>(_rows); ++place)
            {
                const Vec3 cell{(place - (row + static_cast<float>(_rows) - 1) / 2) * 1.08f, row + 0.5f, 0};
                GameObject* crate = GameObject::Create("Crate");
                crate->GetTransform()->SetPosition(GetTransform()->TransformCoord(cell * Side));
                crate->GetTransform()->SetLocalScale(Vec3::One * Side);
                auto* renderer = crate->AddComponent<MeshRenderer>();
                renderer->SetMesh("Cube");
                renderer->SetColor({0.9f, 0.3f + 0.55f * row / static_cast<float>(_rows), 0.12f});
                crate->AddComponent<BoxCollider>();
                crate->AddComponent<Rigidbody>()->SetInterpolate(true);
            }
    }

private:
    int _rows = 6;
};

REGISTER_SCRIPT(Pyramid, "Pyramid");
