#include "Benchmarks.h"
#include "FrameBuilder.h"
#include "Measure.h"
#include "peers/PlainGraphics.h"

#include <tenon/Tenon.h>

namespace tenon::bench
{

void RunParticleBench()
{
    constexpr int Count = 100'000;
    constexpr float Seconds = 1.0f / 60;
    World world;
    GameObject::Create("eye")->AddComponent<Camera>()->GetTransform()->SetPosition({0, 0, -10});
    auto* fountain = GameObject::Create("fountain")->AddComponent<ParticleSystem>();
    fountain->SetLook({.blend = BlendMode::Additive});
    fountain->SetSettings({.rate = Count / PlainParticles::Lifetime,
                           .prewarm = true,
                           .maxParticles = Count,
                           .radius = PlainParticles::Radius,
                           .angle = PlainParticles::Angle,
                           .lifetime = PlainParticles::Lifetime,
                           .speed = PlainParticles::Speed,
                           .gravity = 1,
                           .sizeOverLife = {{0, 1}, {1, 2}},
                           .colorOverLife = {{0, Color::Yellow}, {1, {1, 0, 0, 0}}}});
    world.Tick(Seconds);
    FrameBuilder builder;
    PlainParticles plain(Count);

    const auto tickAndBuild = [&]
    {
        world.Tick(Seconds);
        builder.Build(world);
    };
    const auto updateAndFill = [&]
    {
        plain.Update(Seconds);
        plain.FillSprites();
    };
    const std::vector<double> times =
        TimeInTurns({[&] { world.Tick(Seconds); }, [&] { plain.Update(Seconds); }, tickAndBuild, updateAndFill}, 61);

    fmt::print(
        "A fountain of {} particles, in median nanoseconds per particle. The goal is 2 times the plain loop.\n\n",
        builder.Build(world).sprites.size());
    fmt::print("{:<34}{:>8}{:>8}{:>13}\n", "", "tenon", "plain", "tenon/plain");
    for (const auto& [name, first] :
         {std::pair("move, age, die and be born", 0U), {"the same, and make their sprites", 2U}})
        fmt::print("{:<34}{:>8.2f}{:>8.2f}{:>13.2f}\n", name, times[first] / Count, times[first + 1] / Count,
                   times[first] / times[first + 1]);
}

} // namespace tenon::bench
