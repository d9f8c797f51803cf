#include "Benchmarks.h"
#include "Measure.h"
#include "peers/PlainBullet.h"

#include <tenon/Tenon.h>

namespace tenon::bench
{
namespace
{

constexpr double StepSeconds = 0.02;

GameObject* CreateAt(const Vec3& position)
{
    GameObject* object = GameObject::Create();
    object->GetTransform()->SetPosition(position);
    return object;
}

Vec3 OnGrid(int column, int layer, int row, float spacing)
{
    return Vec3{static_cast<float>(column), static_cast<float>(layer), static_cast<float>(row)} * spacing;
}

void TimeFallingBodies()
{
    constexpr int Count = 5000;
    constexpr int Side = 25;
    World world;
    world.SetThreadCount(1);
    CreateAt({0, -PlainBullet::FloorSize.y / 2, 0})->AddComponent<BoxCollider>()->SetSize(PlainBullet::FloorSize);
    std::vector<FallingBody> bodies;
    std::vector<Rigidbody*> rigidbodies;
    for (int i = 0; i < Count; ++i)
    {
        const Vec3 place = OnGrid(i % Side, i / (Side * Side), i / Side % Side, 1.6f) + Vec3{-20, 21, -20};
        const FallingBody& body = bodies.emplace_back(place + Random::InsideUnitSphere() * 0.25f, i % 2 == 0);
        GameObject* object = CreateAt(body.position);
        object->AddComponent(body.isBox ? "BoxCollider" : "SphereCollider");
        rigidbodies.push_back(object->AddComponent<Rigidbody>());
    }
    world.Tick(0);
    PlainBullet bullet(bodies);

    fmt::print("{} falling boxes and balls, in mean milliseconds per step on one thread. Tenon's is a whole frame.\n"
               "The goal is 1.25 times Bullet alone.\n\n{:<22}{:>8}{:>8}{:>14}{:>22}\n",
               Count, "", "tenon", "bullet", "tenon/bullet", "mean heights after");
    for (const auto& [name, steps] : {std::pair("in the air", 100), {"landing", 100}, {"in a heap", 100}})
    {
        // A few steps in each turn, so that both see the same machine, and mostly their own caches.
        constexpr int Turn = 5;
        double tenon = 0;
        double plain = 0;
        for (int done = 0; done < steps; done += Turn)
        {
            for (int i = 0; i < Turn; ++i)
                tenon += TimeInNanoseconds([&] { world.Tick(StepSeconds); });
            for (int i = 0; i < Turn; ++i)
                plain += TimeInNanoseconds([&] { bullet.Step(StepSeconds); });
        }
        double height = 0;
        for (const Rigidbody* body : rigidbodies)
            height += body->GetTransform()->GetPosition().y / Count;
        fmt::print("{:<22}{:>8.2f}{:>8.2f}{:>14.2f}{:>14.2f}{:>8.2f}\n", name, tenon / steps / 1e6, plain / steps / 1e6,
                   tenon / plain, height, bullet.GetMeanHeight());
    }
}

/// Resting objects, and above them one body that never sleeps.
std::unique_ptr<World> MakeRestingWorld(int objectCount, int colliderCount)
{
    auto world = std::make_unique<World>();
    for (int i = 0; i < objectCount; ++i)
        if (GameObject* object = CreateAt(OnGrid(i % 100, 0, i / 100, 2)); i < colliderCount)
            object->AddComponent<BoxCollider>();
    auto* body = CreateAt({100, 5, 100})->AddComponent<SphereCollider>()->GetGameObject()->AddComponent<Rigidbody>();
    body->SetUseGravity(false);
    body->SetAngularDrag(0);
    body->SetAngularVelocity(Vec3::Up);
    // Bullet spends its first hundred steps tidying its tree.
    for (int i = 0; i < 200; ++i)
        world->Tick(StepSeconds);
    return world;
}

void TimeRestingColliders()
{
    constexpr int Count = 10'000;
    constexpr int Frames = 200;
    const std::array worlds{MakeRestingWorld(Count, 0), MakeRestingWorld(Count, Count)};
    const auto framesOf = [](World& world)
    {
        return [&world]
        {
            for (int i = 0; i < Frames; ++i)
                world.Tick(StepSeconds);
        };
    };
    const std::vector<double> times = TimeInTurns({framesOf(*worlds[0]), framesOf(*worlds[1])}, 61);
    fmt::print("\n{} resting objects and one moving body, in median nanoseconds per frame with a step.\n"
               "The goal is no difference.\n\n{:<22}{:>8.0f}\n{:<22}{:>8.0f}\n",
               Count, "with no colliders", times[0] / Frames, "each with a collider", times[1] / Frames);
}

} // namespace

void RunPhysicsBench()
{
    TimeFallingBodies();
    TimeRestingColliders();
}

} // namespace tenon::bench
