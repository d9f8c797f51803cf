#include "PacketTest.h"

#include <set>

namespace tenon::test
{
namespace
{

using Terrains = PacketTest;
using Corner = std::pair<float, float>;

/// Where a patch's vertex ends up, in samples, by the rule that TerrainPatch states.
Corner Slide(const TerrainDraw& draw, const TerrainPatch& patch, std::uint32_t x, std::uint32_t z)
{
    const Vec2 at{static_cast<float>(patch.column + x * patch.step), static_cast<float>(patch.row + z * patch.step)};
    const Vec3 world = draw.origin + Vec3{at.x, 0, at.y} * draw.scale;
    const float distance = Vec3{world.x - draw.lodEye.x, draw.lodEye.y, world.z - draw.lodEye.z}.Length();
    const float slide = Mathf::Clamp01((distance - patch.morphStart) / (patch.morphEnd - patch.morphStart)) *
                        static_cast<float>(patch.step);
    return {at.x - static_cast<float>(x % 2) * slide, at.y - static_cast<float>(z % 2) * slide};
}

struct Walker : MonoBehaviour
{
    static void Reflect(TypeBuilder<Walker>& type) { type.Parallel(); }
    void Update() override { height = ground->GetHeightAt({}); }

    Ref<Terrain> ground;
    float height = -1;
};

} // namespace

TEST_F(Terrains, AHeightmapsFirstRowIsAtPlusZAndQueriesFollowTheTriangles)
{
    auto* terrain = Add<Terrain>({100, 5, 0});
    terrain->SetHeightmap(Heightmap::Create(2, 2, std::array{0.0f, 1.0f, 0.0f, 0.0f}));
    terrain->SetSize({10, 4, 20});
    terrain->GetTransform()->SetLocalScale({2, 2, 1});
    EXPECT_EQ(terrain->GetBounds(), (Bounds{{90, 5, -10}, {110, 13, 10}}));
    EXPECT_FLOAT_EQ(terrain->GetHeightAt({110, 0, 10}), 13);
    EXPECT_FLOAT_EQ(terrain->GetHeightAt({110, 0, -10}), 5);
    EXPECT_FLOAT_EQ(terrain->GetHeightAt({100, 0, 0}), 9);
    EXPECT_FLOAT_EQ(terrain->GetHeightAt({105, 0, -5}), 7);
    EXPECT_FLOAT_EQ(terrain->GetHeightAt({999, 0, 999}), 13);
    EXPECT_TRUE(terrain->Covers({109, 99, 9}));
    EXPECT_FALSE(terrain->Covers({111, 6, 0}));
    terrain->SetAbsoluteHeight(true);
    EXPECT_FLOAT_EQ(terrain->GetHeightAt({110, 0, 10}), 4);

    terrain->GetHeightmap()->SetSamples(std::array{0.0f, 1.0f, 0.0f, 1.0f});
    EXPECT_THAT(terrain->GetNormalAt({97, 0, 3}), IsNear(Vec3{-4, 20, 0}.Normalized()));
}

TEST_F(Terrains, SmoothingTakesTheMeanOfNine)
{
    auto* terrain = Add<Terrain>();
    terrain->SetHeightmap(Heightmap::Create(3, 3, std::array<float, 9>{0, 0, 0, 0, 1}));
    terrain->SetSize({2, 9, 2});
    terrain->SetSmooth(true);
    EXPECT_FLOAT_EQ(terrain->GetHeightAt({}), 1);
}

TEST_F(Terrains, NoiseFillsTheHeightAndIsTheSameInEveryRelease)
{
    auto* terrain = Add<Terrain>();
    EXPECT_EQ(terrain->GetBounds(), (Bounds{{-128, 0, -128}, {128, 32, 128}}));
    EXPECT_NEAR(terrain->GetHeightAt({10, 0, 20}), 15.9077f, 1e-4f);
    terrain->SetNoise({.seed = 1});
    EXPECT_NEAR(terrain->GetHeightAt({10, 0, 20}), 15.2316f, 1e-4f);
}

TEST_F(Terrains, PatchesTileTheGroundAndMeetWithoutCracks)
{
    auto* terrain = Add<Terrain>();
    terrain->SetHeightmap(Heightmap::Create(1025, 1025));
    terrain->SetBlendMap(Texture::Create(1, 1));
    terrain->GetGameObject()->SetCheckFrustum(false);
    for (const Quality quality : {Quality::Low, Quality::High, Quality::Low, Quality::Medium})
    {
        Screen::SetQuality(quality);
        camera->GetTransform()->SetPosition(Random::InsideUnitSphere() * Vec3{150, 10, 150});
        const TerrainDraw draw = Draws<TerrainDraw>().at(0);
        // Each piece of an edge is walked once by the patch on either side, in opposite directions.
        std::multiset<std::pair<Corner, Corner>> pieces;
        std::set<std::uint32_t> steps;
        std::uint32_t area = 0;
        for (const TerrainPatch& patch : packet->terrainPatches)
        {
            steps.insert(patch.step);
            area += patch.step * patch.step * 256;
            for (std::uint32_t i = 0; i < 16; ++i)
                pieces.insert({{Slide(draw, patch, i, 0), Slide(draw, patch, i + 1, 0)},
                               {Slide(draw, patch, 16, i), Slide(draw, patch, 16, i + 1)},
                               {Slide(draw, patch, i + 1, 16), Slide(draw, patch, i, 16)},
                               {Slide(draw, patch, 0, i + 1), Slide(draw, patch, 0, i)}});
        }
        EXPECT_EQ(area, 1024U * 1024);
        EXPECT_GE(steps.size(), 3U);
        for (const auto& [from, to] : pieces)
        {
            const bool isOutside = std::fmod(from.first, 1024) + std::fmod(to.first, 1024) == 0 ||
                                   std::fmod(from.second, 1024) + std::fmod(to.second, 1024) == 0;
            ASSERT_TRUE(isOutside || pieces.contains({to, from})) << from.first << ", " << from.second;
        }
    }
}

TEST_F(Terrains, PatchesOutOfViewAreCulledAndTexturesAreKept)
{
    auto* terrain = Add<Terrain>({0, -20, 0});
    const TerrainDraw first = Draws<TerrainDraw>().at(0);
    terrain->GetGameObject()->SetCheckFrustum(false);
    const TerrainDraw second = Draws<TerrainDraw>().at(0);
    EXPECT_LT(first.patches.count * 2, second.patches.count);
    EXPECT_TRUE(first.heights == second.heights && first.normals == second.normals && first.blend == second.blend);
    terrain->SetLayers(std::vector<TerrainLayer>(6));
    EXPECT_NE(Draws<TerrainDraw>().at(0).blend, first.blend);
    EXPECT_THAT(log.Take(), HasSubstr("has 6 layers, and only the first 5"));
}

TEST_F(Terrains, ParallelScriptsCanQueryIt)
{
    auto* terrain = Add<Terrain>();
    auto* walker = Add<Walker>();
    walker->ground = terrain;
    Tick();
    EXPECT_EQ(walker->height, terrain->GetHeightAt({}));
}

} // namespace tenon::test
