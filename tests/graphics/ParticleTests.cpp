#include "PacketTest.h"

namespace tenon::test
{
namespace
{

struct Particles : PacketTest
{
    void Run(float seconds) const
    {
        for (long frame = std::lround(seconds * 64); frame > 0; --frame)
            world->Tick(1.0 / 64);
    }

    std::vector<Vec3> Positions() const
    {
        std::vector<Vec3> positions;
        for (const Particle& particle : system->GetParticles())
            positions.push_back(particle.position);
        return positions;
    }

    ParticleSystem* system = Add<ParticleSystem>({0, 0, 10});
};

} // namespace

TEST_F(Particles, TheRateAndLifetimeSetHowManyLiveAtAnyFrameRate)
{
    system->SetSettings({.rate = 100, .lifetime = 2});
    Run(1);
    EXPECT_NEAR(system->GetParticleCount(), 100, 1);
    for (int frame = 0; frame < 12; ++frame)
        world->Tick(0.3);
    EXPECT_NEAR(system->GetParticleCount(), 200, 1);
    system->Stop();
    Run(1);
    EXPECT_NEAR(system->GetParticleCount(), 100, 1);
    Run(1.1f);
    EXPECT_EQ(system->GetParticleCount(), 0);
    EXPECT_THAT(Draws<SpriteDraw>(), IsEmpty());
}

TEST_F(Particles, BurstsRepeatWithTheDurationOrEndWithIt)
{
    ParticleSettings settings{.rate = 0, .bursts = {{0, 5}, {0.5f, 7}, {3, 100}}, .duration = 1, .lifetime = 99};
    system->SetSettings(settings);
    Run(2.25f);
    EXPECT_EQ(system->GetParticleCount(), 12 + 12 + 5);

    settings.looping = false;
    system->SetSettings(settings);
    system->Stop();
    system->Clear();
    system->Play();
    Run(3);
    EXPECT_EQ(system->GetParticleCount(), 12);
    EXPECT_FALSE(system->IsEmitting());
}

TEST_F(Particles, AFinishedOnePlaysAgainWhenSwitchedOnCopiedOrRestarted)
{
    system->SetSettings({.rate = 0, .bursts = {{0, 5}}, .duration = 1, .looping = false, .lifetime = 0.25f});
    Run(0.5f);
    system->Play();
    Tick();
    EXPECT_EQ(system->GetParticleCount(), 0);
    system->Restart();
    Tick();
    EXPECT_EQ(system->GetParticleCount(), 5);

    Run(2);
    EXPECT_THAT(Save(), HasSubstr(R"(playOnAwake="true")"));
    const ParticleSystem* copy = Instantiate(system);
    system->GetGameObject()->SetActive(false);
    system->GetGameObject()->SetActive(true);
    Tick();
    EXPECT_EQ(system->GetParticleCount(), 5);
    EXPECT_EQ(copy->GetParticleCount(), 5);
}

TEST_F(Particles, EmitWorksWhileStoppedUpToTheLimitAndPrewarmStartsFull)
{
    system->SetSettings({.rate = 10, .prewarm = true, .maxParticles = 50});
    Tick();
    EXPECT_NEAR(system->GetParticleCount(), 20, 1);
    system->Stop();
    system->Emit(1'000'000'000);
    EXPECT_EQ(system->GetParticleCount(), 50);
    system->SetEnabled(false);
    EXPECT_EQ(system->GetParticleCount(), 0);
}

TEST_F(Particles, TheyFallAlongTheWorldsDownAndSlowWithDrag)
{
    system->GetTransform()->SetEulerAngles({0, 0, -90});
    for (const ParticleSpace space : {ParticleSpace::Local, ParticleSpace::World})
    {
        system->SetSettings({.rate = 0, .space = space, .radius = 0, .angle = 0, .speed = 3, .gravity = 1});
        system->Emit(1);
        Run(1);
        EXPECT_LT(Vec3::Distance(Positions().at(0), {3, -4.905f, 10}), 1e-3f);
    }
    system->SetSettings({.rate = 0, .speed = 1, .drag = 2});
    system->Emit(1);
    Run(1);
    EXPECT_NEAR(system->GetParticles().at(0).velocity.Length(), std::exp(-2.0f), 1e-4f);
}

TEST_F(Particles, LocalOnesMoveWithTheObjectAndWorldOnesLeaveAnEvenTrail)
{
    system->SetSettings({.rate = 0, .radius = 0, .speed = 0});
    system->Emit(1);
    system->GetTransform()->SetPosition({});
    EXPECT_THAT(Positions(), ElementsAre(Vec3::Zero));

    system->SetSettings({.rate = 640, .space = ParticleSpace::World, .radius = 0, .speed = 0});
    Run(1.0f / 64);
    system->GetTransform()->SetPosition({10, 0, 0});
    Run(1.0f / 64);
    ASSERT_THAT(Positions(), SizeIs(20));
    for (std::size_t i = 0; i < 10; ++i)
    {
        EXPECT_EQ(Positions()[i].x, 0);
        EXPECT_NEAR(Positions()[10 + i].x, 10 - static_cast<float>(i), 1e-3f);
    }
}

TEST_F(Particles, EachShapeKeepsToItself)
{
    const auto all = [&](EmitterShape shape, auto holds)
    {
        system->Clear();
        system->SetSettings({.shape = shape, .radius = 2, .angle = 30, .box = {2, 4, 6}, .speed = 1});
        system->Emit(300);
        return std::ranges::all_of(system->GetParticles(), [&](const Particle& particle)
                                   { return holds(particle.position - Vec3{0, 0, 10}, particle.velocity); });
    };
    const auto isUpper = [](Vec3 at, Vec3 way) { return at.Length() < 2.001f && at.y >= 0 && way.y >= 0; };
    EXPECT_TRUE(all(EmitterShape::Hemisphere, isUpper));
    EXPECT_FALSE(all(EmitterShape::Sphere, isUpper));
    EXPECT_TRUE(all(EmitterShape::Cone, [](Vec3 at, Vec3 way) { return at.y == 0 && way.y > 0.866f; }));
    EXPECT_TRUE(all(EmitterShape::Ring, [](Vec3 at, Vec3 way) { return Vec3::Distance(at, way * 2) < 1e-4f; }));
    EXPECT_TRUE(all(EmitterShape::Box, [](Vec3 at, Vec3) { return Bounds::Around({}, {2, 4, 6}).Contains(at); }));
}

TEST_F(Particles, ASeedRepeatsAndLeavesTheWorldsRandomNumbersAlone)
{
    const auto replay = [&](std::uint32_t seed)
    {
        system->SetSeed(seed);
        system->Stop();
        system->Clear();
        system->Play();
        Run(0.5f);
        return Positions();
    };
    Random::SetSeed(1);
    const float next = Random::Value();
    Random::SetSeed(1);
    EXPECT_EQ(replay(7), replay(7));
    EXPECT_NE(replay(7), replay(8));
    EXPECT_NE(replay(0), replay(0));
    EXPECT_EQ(Random::Value(), next);
}

TEST_F(Particles, ColourSizeAndSheetFollowLifeForFewAndForMany)
{
    system->SetLook({.sheetColumns = 4, .sheetRows = 2});
    system->SetSettings({.rate = 0,
                         .maxParticles = 5000,
                         .size = 2,
                         .sizeOverLife = {{1, 5}, {0, 1}},
                         .color = {1, 1, 1, 0.5f},
                         .colorOverLife = {{0.25f, Color::Red}, {0.75f, Color::Blue}}});
    for (const int count : {10, 5000})
    {
        system->Clear();
        system->Emit(count);
        Run(1);
        const std::span<const Sprite> sprites = SpritesOf(Draws<SpriteDraw>().at(0));
        ASSERT_THAT(sprites, SizeIs(count));
        EXPECT_EQ(sprites[0].size, Vec2(6, 6));
        EXPECT_EQ(sprites[0].color, (PackedColor{128, 0, 128, 128}));
        EXPECT_EQ(sprites[0].frame, 4U);
        EXPECT_TRUE(
            std::ranges::is_sorted(sprites, std::greater(), [](const Sprite& each) { return each.position.z; }));
    }
    camera->GetTransform()->SetEulerAngles({0, 180, 0});
    EXPECT_THAT(Draws<SpriteDraw>(), IsEmpty());
}

TEST_F(Particles, ThePresetsAreThoseOfUnversionedFiles)
{
    system->SetPreset(ParticlePreset::Bomb);
    world->Tick(1e-6);
    ASSERT_EQ(system->GetParticleCount(), 30);
    for (const Particle& particle : system->GetParticles())
    {
        EXPECT_LT(Vec3::Distance(particle.position, {0, 1, 10}), 1e-3f);
        EXPECT_NEAR(particle.velocity.Length(), 5, 1.001f);
        EXPECT_EQ(particle.size, 3);
    }
    const SpriteDraw draw = Draws<SpriteDraw>().at(0);
    EXPECT_EQ(packet->materials[draw.material].blend, BlendMode::Additive);

    system->SetPreset(ParticlePreset::Flare);
    Run(2);
    EXPECT_NEAR(system->GetParticleCount(), 64, 1);
    system->SetSimulationSpeed(1.0f / 7);
    Run(8);
    EXPECT_NEAR(system->GetParticleCount(), 200, 1);
}

TEST_F(Particles, TheyStandStillWhilePausedAndInEditMode)
{
    Run(1);
    const std::vector<Vec3> before = Positions();
    world->Pause();
    Run(1);
    EXPECT_EQ(Positions(), before);

    World editing(EngineMode::Edit);
    auto* still = Add<ParticleSystem>();
    editing.Tick(0.3);
    EXPECT_EQ(still->GetParticleCount(), 0);
    still->Simulate(1.01f);
    EXPECT_EQ(still->GetParticleCount(), 20);
}

TEST_F(Particles, SettingsAreReadClonedAndSavedWithNoPrefix)
{
    ASSERT_TRUE(Open(R"(<GameObject name="Fire"><ParticleSystem rate="7" blend="Additive">
        <bursts><Item time="1" count="3"/></bursts></ParticleSystem></GameObject>)"));
    const ParticleSystem* copy = Instantiate(GameObject::Find("Fire")->GetParticleSystem());
    EXPECT_EQ(copy->GetSettings().bursts.at(0).count, 3);
    EXPECT_EQ(copy->GetLook().blend, BlendMode::Additive);
    EXPECT_THAT(Save(), HasSubstr(R"( rate="7" duration="5")"));
}

} // namespace tenon::test
