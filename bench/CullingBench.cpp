#include "Benchmarks.h"
#include "FrameBuilder.h"
#include "Measure.h"
#include "peers/PlainGraphics.h"

#include <tenon/Tenon.h>

namespace tenon::bench
{
namespace
{

constexpr int ObjectCount = 100'000;

struct Case
{
    const char* name;
    /// The objects fill a cube 200 metres wide about the origin.
    float cameraZ;
    bool isStatic;
};

void Populate(const Case& scene)
{
    const std::array<AssetRef<Mesh>, 5> meshes{"Cube", "Sphere", "Cylinder", "Capsule", "Quad"};
    const std::array<AssetRef<Material>, 2> materials{Material::Create(), Material::Create()};
    for (int made = 0; made < ObjectCount; ++made)
    {
        GameObject* object = GameObject::Create("thing");
        object->SetStatic(scene.isStatic);
        object->GetTransform()->SetPosition(
            {Random::Range(-100.0f, 100.0f), Random::Range(-100.0f, 100.0f), Random::Range(-100.0f, 100.0f)});
        object->GetTransform()->SetRotation(Random::Rotation());
        const auto pair = static_cast<std::size_t>(Random::Range(0, 10));
        auto* renderer = object->AddComponent<MeshRenderer>();
        renderer->SetMesh(meshes[pair / 2]);
        renderer->SetMaterial(materials[pair % 2]);
    }
    GameObject::Create("eye")->AddComponent<Camera>()->GetTransform()->SetPosition({0, 0, scene.cameraZ});
}

/// Visible objects, draw calls, and the nanoseconds per object of Tenon and of the plain loop.
std::vector<double> Measure(const Case& scene)
{
    World world;
    Populate(scene);
    world.Tick(0);
    FrameBuilder builder;
    const FramePacket& packet = builder.Build(world);
    const detail::Frustum frustum(packet.views[0].projection * Matrix4x4::From(packet.views[0].view));

    detail::MeshList list;
    FramePacket unused;
    list.Gather(detail::WorldState::Of(world), unused);
    const detail::SphereList& found = list.GetSpheres();
    std::vector<Vec4> spheres;
    std::vector<Matrix3x4> matrices;
    for (std::uint32_t item = 0; item < found.count; ++item)
    {
        spheres.emplace_back(found.x[item], found.y[item], found.z[item], found.radius[item]);
        matrices.push_back(list.GetRenderer(item).GetTransform()->GetWorldMatrix());
    }

    std::vector<Matrix3x4> copies(matrices.size() + 1);
    std::size_t visible = 0;
    const std::vector<double> times =
        TimeInTurns({[&] { builder.Build(world); },
                     [&] { visible = CullAndCopy(spheres, matrices, frustum.GetPlanes(), copies.data()); }});
    if (visible != packet.instanceIndices.size())
        throw Error(
            fmt::format("Tenon sees {} objects, and the plain loop {}", packet.instanceIndices.size(), visible));
    return {static_cast<double>(visible), static_cast<double>(packet.draws.size()), times[0] / ObjectCount,
            times[1] / ObjectCount};
}

} // namespace

void RunCullingBench()
{
    fmt::print(
        "Culling and batching {} MeshRenderers of 10 mesh and material pairs, in median nanoseconds per object.\n"
        "The plain loop is handed the spheres, and copies the matrices. The goal is 3 times its time.\n\n",
        ObjectCount);
    fmt::print("{:<22}{:>9}{:>7}{:>8}{:>8}{:>13}\n", "scene", "visible", "draws", "tenon", "plain", "tenon/plain");
    for (const Case& scene : {Case{"all in view", -400, false}, Case{"half in view", -110, false},
                              Case{"few in view", 0, false}, Case{"all in view, static", -400, true}})
    {
        const std::vector<double> row = Isolated([&] { return Measure(scene); });
        fmt::print("{:<22}{:>9}{:>7}{:>8.2f}{:>8.2f}{:>13.2f}\n", scene.name, static_cast<int>(row[0]),
                   static_cast<int>(row[1]), row[2], row[3], row[2] / row[3]);
    }
}

} // namespace tenon::bench
