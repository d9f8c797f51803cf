#pragma once
#include "Star.h"

#include <tenon/Tenon.h>
using namespace tenon;

/// Makes the stars, each a GameObject with a MeshRenderer and a script. The wider an orbit is, the further it is
/// turned, and the arms appear where the orbits crowd.
class Galaxy : public MonoBehaviour
{
public:
    static void Reflect(TypeBuilder<Galaxy>& type)
    {
        type.Field("count", &Galaxy::_count).Range(0, 1000000);
        type.Field("radius", &Galaxy::_radius);
        type.Field("twist", &Galaxy::_twist).Tooltip("Degrees, from the middle to the rim");
        type.Field("material", &Galaxy::_material);
    }

    int GetCount() const { return _count; }

    void Awake() override
    {
        const AssetRef<Mesh> tetrahedron =
            Mesh::Create({.positions = {{1, 1, 1}, {1, -1, -1}, {-1, 1, -1}, {-1, -1, 1}},
                          .indices = {0, 1, 2, 0, 2, 3, 0, 3, 1, 1, 3, 2}});
        for (int i = 0; i < _count; ++i)
            AddStar(tetrahedron, std::pow(Random::Value(), 1.15f));
    }

private:
    /// `reach` is from 0 in the middle to 1 at the rim.
    void AddStar(const AssetRef<Mesh>& mesh, float reach) const
    {
        GameObject* star = GameObject::Create("Star");
        star->GetTransform()->SetLocalRotation(Random::Rotation());
        star->GetTransform()->SetLocalScale(Vec3::One * (0.035f + 0.07f * std::pow(Random::Value(), 12.0f)));

        auto* renderer = star->AddComponent<MeshRenderer>();
        renderer->SetMesh(mesh);
        renderer->SetMaterial(_material);
        renderer->SetColor(ChooseColor(reach));

        const float tilt = 1.5f + 40 * std::exp(-14 * reach);
        const Quat plane = Quat::Euler(Random::InsideUnitSphere() * tilt + Vec3::Up * _twist * reach);
        const float size = _radius * reach * Random::Range(0.96f, 1.04f);
        star->AddComponent<Star>()->SetOrbit(plane * Vec3::Right * size, plane * Vec3::Forward * size * 0.72f,
                                             0.12f / (reach + 0.15f));
    }

    static Color ChooseColor(float reach)
    {
        const float heat = reach + Random::Range(-0.12f, 0.12f);
        const Color inner = Color::Lerp({1, 0.95f, 0.75f}, {1, 0.45f, 0.4f}, heat * 3.5f);
        const Color outer = Color::Lerp({0.6f, 0.4f, 1}, {0.25f, 0.8f, 1}, heat * 2.5f - 1.1f);
        const Color hue = Color::Lerp(inner, outer, heat * 5 - 1.3f);
        return Color::Lerp(hue, Color::Black, reach * reach * Random::Value());
    }

    int _count = 100000;
    float _radius = 60;
    float _twist = 400;
    AssetRef<Material> _material;
};

REGISTER_SCRIPT(Galaxy, "Galaxy");
