#include "AssetTest.h"
#include "PictureFiles.h"

namespace tenon::test
{
namespace
{

using Textures = AssetTest;
using Heightmaps = AssetTest;

Color RedOverBlue(int /*x*/, int y)
{
    return y < 16 ? Color::Red : Color::Blue;
}

/// Each texel tells where it was.
Color Coordinates(int x, int y)
{
    return PackedColor{static_cast<std::uint8_t>(x), static_cast<std::uint8_t>(y), 0, 255}.Unpack();
}

TEST_F(Textures, AreReadFromEachFormatWithTheirTopFirst)
{
    for (const std::string format : {"png", "jpg", "tga", "hdr"})
    {
        const AssetRef<Texture> texture =
            folder.Write("a." + format, MakePicture(format, 16, 32, RedOverBlue)).string();
        EXPECT_EQ(std::pair(texture->GetWidth(), texture->GetHeight()), std::pair(16, 32));
        EXPECT_THAT(Rgb(texture->GetPixel(3, 2)), IsNear(Vec3{1, 0, 0}, 0.02f)) << format;
        EXPECT_THAT(Rgb(texture->GetPixel(3, 30)), IsNear(Vec3{0, 0, 1}, 0.02f)) << format;
        EXPECT_EQ(texture->IsHdr(), format == "hdr");
    }
}

TEST_F(Textures, HdrKeepsLightAboveWhiteAndNeverBecomesInfinite)
{
    folder.Write("sun.hdr", MakePicture("hdr", 2, 1, [](int x, int)
                                        { return Color::FromLinear(Vec3::One * (x == 0 ? 40 : 1e7f)); }));
    const AssetRef<Texture> sun = "sun.hdr";
    EXPECT_NEAR(sun->GetPixel(0, 0).ToLinear().x, 40, 0.5);
    EXPECT_NEAR(sun->GetPixel(1, 0).ToLinear().x, 65504, 10);
}

TEST_F(Textures, CutShortAnywhereGiveAPlaceholder)
{
    for (const std::string format : {"png", "jpg", "tga", "hdr"})
    {
        const std::string whole = MakePicture(format, 32, 32, [](int x, int y) { return Coordinates(x * 8, y * 7); });
        for (std::size_t length = 0; length + 16 < whole.size(); length += 23)
        {
            const std::string name = fmt::format("{}.{}", length, format);
            folder.Write(name, whole.substr(0, length));
            ASSERT_THAT(RefusalOf(AssetRef<Texture>(name)), HasSubstr("'" + name + "' cannot be used"));
        }
    }
}

TEST_F(Textures, AHugeSizeInAHeaderIsRefused)
{
    folder.Write("wide.png", MakeDeepPng(20000, 2, {1}));
    folder.Write("hollow.png", MakeDeepPng(16000, 16000, {1}));
    folder.Write("vast.png", MakeDeepPng(1U << 30U, 1U << 30U, {1}));
    EXPECT_THAT(RefusalOf(AssetRef<Texture>("wide.png")), HasSubstr("20000x2, and the limit is 16384"));
    EXPECT_THAT(RefusalOf(AssetRef<Texture>("hollow.png")), HasSubstr("cannot hold the 16000x16000 pixels"));
    EXPECT_THAT(RefusalOf(AssetRef<Heightmap>("vast.png")), HasSubstr("cannot be used"));
    EXPECT_TRUE(Texture::Create(16385, 1).IsEmpty());
    EXPECT_THAT(TakeLine(), HasSubstr("each side must be from 1 to 16384"));
    EXPECT_TRUE(Texture::CreateTarget(4, -1).IsEmpty());
    EXPECT_THAT(TakeLine(), HasSubstr("4x-1"));
}

TEST_F(Textures, SettingPixelsNeverEditsDataThatWasHandedOut)
{
    const AssetRef<Texture> texture = Texture::Create(2, 1, Color::Red);
    const SharedTexture first = DataOf(texture);
    ASSERT_TRUE(texture->SetPixel(1, 0, Color::Blue));
    const AssetRef<Texture> clone = texture->Clone();
    const SharedTexture second = DataOf(texture);
    ASSERT_TRUE(texture->SetPixels(std::vector{Color::Green, Color::Black}));

    EXPECT_THAT(first->texels, testing::ElementsAre(255, 0, 0, 255, 255, 0, 0, 255));
    EXPECT_THAT(second->texels, testing::ElementsAre(255, 0, 0, 255, 0, 0, 255, 255));
    EXPECT_THAT(texture->GetPixels(), testing::ElementsAre(Color::Green, Color::Black));
    EXPECT_THAT(clone->GetPixels(), testing::ElementsAre(Color::Red, Color::Blue));

    EXPECT_FALSE(texture->SetPixel(2, 0, Color::Red));
    EXPECT_THAT(TakeLine(), HasSubstr("no pixel at (2, 0): it is 2x1"));
    EXPECT_FALSE(texture->SetPixels(std::vector{Color::Green}));
    EXPECT_THAT(TakeLine(), HasSubstr("it has 2 pixels, and 1 were given"));
}

TEST_F(Textures, EqualFilesShareTheirTexelsUntilOneIsChanged)
{
    const AssetRef<Texture> first = folder.Write("a.png", MakePng(Color::Red)).string();
    const AssetRef<Texture> second = folder.Write("b.png", MakePng(Color::Red)).string();
    EXPECT_EQ(DataOf(first), DataOf(second));
    first->SetPixel(0, 0, Color::Blue);
    EXPECT_EQ(second->GetPixel(0, 0), Color::Red);
}

TEST_F(Textures, ATargetHasASizeAndNoPixels)
{
    folder.Write("screen.texture", R"(<Texture version="1" shape="Target" width="320" height="200"/>)");
    for (const AssetRef<Texture>& target : {AssetRef<Texture>("screen.texture"), Texture::CreateTarget(320, 200)})
    {
        EXPECT_TRUE(target->IsTarget() && DataOf(target)->texels.empty());
        EXPECT_EQ(std::pair(target->GetWidth(), target->GetHeight()), std::pair(320, 200));
        EXPECT_FALSE(target->SetPixel(0, 0, Color::Red));
        EXPECT_THAT(TakeLine(), HasSubstr("is a target"));
    }
}

TEST_F(Textures, ACubeIsCutFromACrossOrAStrip)
{
    struct Case
    {
        int columns;
        int rows;
        /// Where the first texel of each face comes from.
        std::vector<std::pair<int, int>> corners;
    };

    for (const auto& [columns, rows, corners] : {Case{4, 3, {{4, 2}, {0, 2}, {2, 0}, {2, 4}, {2, 2}, {6, 2}}},
                                                 Case{3, 4, {{4, 2}, {0, 2}, {2, 0}, {2, 4}, {2, 2}, {3, 7}}},
                                                 Case{6, 1, {{0, 0}, {2, 0}, {4, 0}, {6, 0}, {8, 0}, {10, 0}}},
                                                 Case{1, 6, {{0, 0}, {0, 2}, {0, 4}, {0, 6}, {0, 8}, {0, 10}}}})
    {
        const std::string name = fmt::format("{}.png", columns);
        folder.Write(name, MakePicture("png", columns * 2, rows * 2, Coordinates));
        const AssetRef<Texture> cube = name + "#cube";
        ASSERT_TRUE(cube->IsCube() && cube->GetWidth() == 2 && cube->GetHeight() == 2);
        EXPECT_FALSE(AssetRef<Texture>(name)->IsCube());
        for (int face = 0; const auto& [x, y] : corners)
            EXPECT_EQ(cube->GetPixel(0, 2 * face++), Coordinates(x, y)) << name;
    }
    folder.Write("square.png", MakePng(Color::Red));
    EXPECT_THAT(RefusalOf(AssetRef<Texture>("square.png#cube")), HasSubstr("a cube needs a cross"));
}

TEST_F(Textures, ACubeIsJoinedFromSixFiles)
{
    for (int face = 0; face < 6; ++face)
        folder.Write(fmt::format("sky/{}.png", face), MakePng(Coordinates(face, 0)));
    folder.Write("sky.texture", R"(<Texture version="1" shape="Cube" right="sky/0.png" left="sky/1.png" up="sky/2.png"
        down="sky/3.png" front="sky/4.png" back="sky/5.png"/>)");
    const AssetRef<Texture> cube = "sky.texture";
    for (int face = 0; face < 6; ++face)
        EXPECT_EQ(cube->GetPixel(1, 2 * face + 1), Coordinates(face, 0));

    Restart();
    folder.Write("sky/3.png", MakePicture("png", 4, 4, Coordinates));
    EXPECT_THAT(RefusalOf(cube), HasSubstr("a face is 4x4"));
    Restart();
    std::filesystem::remove(folder / "sky/3.png");
    EXPECT_THAT(RefusalOf(cube), HasSubstr("the texture 'sky/3.png' is missing"));
}

TEST_F(Heightmaps, KeepEveryBitOfEachFormatWithTheFirstRowFirst)
{
    folder.Write("deep.png", MakeDeepPng(2, 3, {0, 1, 258, 65535, 7, 8}));
    folder.Write("plain.png",
                 MakePicture("png", 2, 2, [](int, int y) { return y == 0 ? Color::Black : Color::White; }));
    folder.Write("plain.raw", std::string("\x00\x33\xff\x01", 4));
    folder.Write("deep.raw", std::string("\x00\x00\x01\x00\x02\x01\xff\xff", 8));
    using testing::ElementsAre;
    EXPECT_THAT(AssetRef<Heightmap>("deep.png")->GetSamples(),
                ElementsAre(0, 1 / 65535.0f, 258 / 65535.0f, 1, 7 / 65535.0f, 8 / 65535.0f));
    EXPECT_EQ(AssetRef<Heightmap>("deep.png")->GetRowCount(), 3);
    EXPECT_THAT(AssetRef<Heightmap>("plain.png")->GetSamples(), ElementsAre(0, 0, 1, 1));
    EXPECT_THAT(AssetRef<Heightmap>("plain.raw")->GetSamples(), ElementsAre(0, 0.2f, 1, 1 / 255.0f));
    EXPECT_THAT(AssetRef<Heightmap>("deep.raw")->GetSamples(), ElementsAre(0, 1 / 65535.0f, 258 / 65535.0f, 1));
    EXPECT_EQ(DataOf(AssetRef<Heightmap>("deep.raw"))->format, TexelFormat::R32F);
}

TEST_F(Heightmaps, ARawFileThatIsNoSquareIsFlat)
{
    const AssetRef<Heightmap> odd = folder.Write("odd.raw", "12345").string();
    EXPECT_THAT(RefusalOf(odd), HasSubstr("its 5 bytes are not a square"));
    EXPECT_THAT(odd->GetSamples(), testing::Each(0));
    EXPECT_THAT(RefusalOf(AssetRef<Heightmap>(folder.Write("none.raw", "").string())), HasSubstr("0x0"));
}

TEST_F(Heightmaps, AreMadeFromFloatsAndClampThem)
{
    const AssetRef<Heightmap> map = Heightmap::Create(2, 2, std::vector{-1.0f, 0.5f, NAN, 3.0f});
    EXPECT_THAT(map->GetSamples(), testing::ElementsAre(0, 0.5f, 0, 1));
    EXPECT_EQ(map->GetSample(9, -9), 0.5f);
    const SharedTexture before = DataOf(map);
    ASSERT_TRUE(map->SetSamples(std::vector(4, 0.25f)));
    EXPECT_EQ(map->GetSample(0, 1), 0.25f);
    EXPECT_NE(DataOf(map), before);
    EXPECT_FALSE(map->SetSamples(std::vector(3, 0.0f)));
    EXPECT_THAT(TakeLine(), HasSubstr("it is 2x2, and 3 samples were given"));
}

} // namespace
} // namespace tenon::test
