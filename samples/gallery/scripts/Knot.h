#pragma once
#include <tenon/Tenon.h>
using namespace tenon;

/// Builds a trefoil knot for its MeshRenderer.
class Knot : public MonoBehaviour
{
public:
    static void Reflect(TypeBuilder<Knot>& type) { type.Require<MeshRenderer>().RunInEditMode(); }

    void Start() override
    {
        MeshGeometry tube;
        for (std::uint32_t ring = 0; ring < Rings; ++ring)
        {
            const float along = static_cast<float>(ring) / Rings * 2 * Mathf::Pi;
            const Quat facing = Quat::LookRotation(PointAt(along + 0.01f) - PointAt(along), Vec3::Forward);
            for (std::uint32_t side = 0; side < Sides; ++side)
            {
                const Quat around = Quat::AngleAxis(static_cast<float>(side) / Sides * 360, Vec3::Forward);
                tube.positions.push_back(PointAt(along) + facing * (around * Vec3::Right) * 0.12f);
                tube.indices.insert(tube.indices.end(), {At(ring, side), At(ring, side + 1), At(ring + 1, side + 1),
                                                         At(ring, side), At(ring + 1, side + 1), At(ring + 1, side)});
            }
        }
        GetComponent<MeshRenderer>()->SetMesh(Mesh::Create(tube));
    }

private:
    static constexpr std::uint32_t Rings = 96;
    static constexpr std::uint32_t Sides = 12;

    static std::uint32_t At(std::uint32_t ring, std::uint32_t side) { return ring % Rings * Sides + side % Sides; }

    static Vec3 PointAt(float t)
    {
        return Vec3{std::sin(t) + 2 * std::sin(2 * t), std::cos(t) - 2 * std::cos(2 * t), -std::sin(3 * t)} / 5;
    }
};

REGISTER_SCRIPT(Knot, "Knot");
