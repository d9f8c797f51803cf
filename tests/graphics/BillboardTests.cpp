#include "PacketTest.h"

namespace tenon::test
{

using Billboards = PacketTest;

TEST_F(Billboards, LoneOnesThatLookAlikeShareADraw)
{
    for (int i = 0; i < 1000; ++i)
    {
        auto* billboard = Add<Billboard>({0, 0, i < 900 ? 10.0f : -10.0f});
        billboard->SetFacing(i % 2 == 0 ? Facing::Camera : Facing::Upright);
        billboard->GetTransform()->SetLocalScale({2, 3, 1});
    }
    const std::vector<SpriteDraw> draws = Draws<SpriteDraw>();
    ASSERT_THAT(draws, SizeIs(2));
    EXPECT_THAT(SpritesOf(draws[1]), SizeIs(450));
    EXPECT_EQ(SpritesOf(draws[1])[0].size, Vec2(2, 3));
}

TEST_F(Billboards, AHundredThousandAreOneDrawThatLastsOrIsCulled)
{
    auto* grass = Add<Billboard>({0, -1, 200});
    grass->SetScatter({.count = 100'000, .area = {100, 100}});
    const std::vector<SpriteDraw> draws = Draws<SpriteDraw>();
    ASSERT_THAT(draws, SizeIs(1));
    EXPECT_EQ(draws[0].sprites.count, 100'000U);
    ASSERT_NE(draws[0].lasting, nullptr);
    grass->GetTransform()->SetEulerAngles({0, 33, 0});
    EXPECT_EQ(Draws<SpriteDraw>().at(0).lasting, draws[0].lasting);

    grass->GetTransform()->SetPosition({0, -1, 0});
    grass->SetMaxDistance(20);
    const SpriteDraw near = Draws<SpriteDraw>().at(0);
    const auto isSeen = [&](const Sprite& sprite)
    {
        const Vec3 position = near.world.TransformPoint(sprite.position);
        return position.Length() < 20 && position.z > std::abs(position.x) + 2;
    };
    EXPECT_LT(near.sprites.count, 12'000U);
    EXPECT_EQ(std::ranges::count_if(SpritesOf(near), isSeen), std::ranges::count_if(*draws[0].lasting, isSeen));
}

TEST_F(Billboards, ScatteredOnesStandOnTheTerrainWhereTheyMay)
{
    auto* ground = Add<Terrain>({0, -5, 0});
    auto* grass = Add<Billboard>({3, 50, 0}, {0, 40, 0});
    grass->GetGameObject()->SetCheckFrustum(false);
    grass->SetScatter({.count = 2000, .area = {400, 400}, .terrain = ground, .maxSlope = 10, .maxHeight = 0.5f});
    for (const std::uint32_t seed : {0U, 1U})
    {
        ground->SetNoise({.seed = seed});
        const SpriteDraw draw = Draws<SpriteDraw>().at(0);
        EXPECT_GT(draw.sprites.count, 50U);
        for (const Sprite& sprite : SpritesOf(draw))
        {
            const Vec3 position = draw.world.TransformPoint(sprite.position);
            ASSERT_NEAR(position.y, ground->GetHeightAt(position), 1e-3f);
            ASSERT_TRUE(ground->Covers(position) && position.y < 11.01f && ground->GetNormalAt(position).y > 0.984f);
        }
    }
}

TEST_F(Billboards, ADensityMapThinsScatteredOnesAndMovesNone)
{
    auto* grass = Add<Billboard>({0, 0, 50});
    grass->SetScatter({.count = 4000});
    const auto all = Draws<SpriteDraw>().at(0).lasting;
    AssetRef<Texture> map = Texture::Create(2, 2, Color::Black);
    map->SetPixel(1, 0, Color::White);
    grass->SetScatter({.count = 4000, .densityMap = map});
    const auto isFarRight = [](const Sprite& sprite) { return sprite.position.x > 0 && sprite.position.z > 0; };
    const auto corner = Draws<SpriteDraw>().at(0).lasting;
    EXPECT_TRUE(std::ranges::all_of(*corner, isFarRight));
    EXPECT_EQ(std::ssize(*corner), std::ranges::count_if(*all, isFarRight));

    map->SetPixel(0, 1, Color::Gray);
    EXPECT_NEAR(static_cast<double>(Draws<SpriteDraw>().at(0).sprites.count - corner->size()), 500, 80);
}

TEST_F(Billboards, InstancesAreFollowedAndTransparentOnesSorted)
{
    auto* crowd = Add<Billboard>();
    crowd->SetLook({.blend = BlendMode::Transparent, .sheetColumns = 2});
    crowd->SetInstances({{.position = {0, 0, 5}}});
    EXPECT_THAT(SpritesOf(Draws<SpriteDraw>().at(0)), SizeIs(1));
    crowd->SetInstances({{.position = {0, 0, 5}}, {.position = {0, 0, 9}, .scale = 2, .frame = 3}});
    const Sprite furthest = SpritesOf(Draws<SpriteDraw>().at(0))[0];
    EXPECT_EQ(furthest.size, Vec2(2, 2));
    EXPECT_EQ(furthest.frame, 1U);
}

TEST_F(Billboards, LowerQualitiesThinScatteredOnesWithDistanceAndKeepInstances)
{
    auto* grass = Add<Billboard>();
    grass->SetScatter({.count = 10'000, .area = {4, 4}});
    grass->SetInstances(std::vector<BillboardInstance>(50, {.color = Color::Red}));
    const auto countScattered = [&](Quality quality, float distance)
    {
        Screen::SetQuality(quality);
        grass->GetTransform()->SetPosition({0, 0, distance});
        const SpriteDraw draw = Draws<SpriteDraw>().at(0);
        const auto isInstance = [](const Sprite& sprite) { return sprite.color == PackedColor::From(Color::Red); };
        EXPECT_EQ(std::ranges::count_if(SpritesOf(draw), isInstance), 50);
        return draw.sprites.count - 50;
    };
    EXPECT_EQ(countScattered(Quality::High, 100), 10'000U);
    EXPECT_NEAR(countScattered(Quality::Medium, 6), 8000, 100);
    EXPECT_NEAR(countScattered(Quality::Low, 6), 4000, 100);
    EXPECT_NEAR(countScattered(Quality::Low, 100), 1000, 100);
}

} // namespace tenon::test
