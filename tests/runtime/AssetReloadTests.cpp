#include "PictureTest.h"

#include "AssetLibrary.h"
#include "GltfFile.h"
#include "PictureFiles.h"

namespace tenon::test
{
namespace
{

using testing::ElementsAre;
using testing::HasSubstr;

struct ReloadingAssets : PictureTest
{
    std::vector<std::string> Save(const std::string& name, std::string_view bytes)
    {
        return Reload(folder.Write(name, bytes));
    }

    std::vector<std::string> Reload(const std::filesystem::path& file)
    {
        return detail::AssetLibrary::Of(detail::WorldState::Of(world)).Reload({&file, 1});
    }

    static std::string UnlitWith(const std::string& attributes)
    {
        return R"(<Material version="1" unlit="true" )" + attributes + "/>";
    }

    Pixel Middle() { return CenterOf(Shoot()); }
};

} // namespace

TEST_F(ReloadingAssets, AMaterialAndItsTextureChangeOnScreen)
{
    folder.Write("a.material", UnlitWith(R"(baseColorG="0" baseColorB="0")"));
    folder.Write("a.png", MakePng(Color::Green));
    Card({0, 0, 5}, Color::White)->SetMaterial("a.material");
    EXPECT_THAT(Middle(), IsRed());
    EXPECT_THAT(Save("a.material", UnlitWith(R"(baseColorTexture="a.png")")), ElementsAre("a.material"));
    EXPECT_THAT(Middle(), IsGreen());
    EXPECT_THAT(Save("a.png", MakePng(Color::Blue)), ElementsAre("a.png"));
    EXPECT_THAT(Middle(), IsBlue());

    EXPECT_THAT(Save("a.png", "half a picture"), ElementsAre());
    EXPECT_THAT(log.Take(), testing::AllOf(HasSubstr("a.png"), HasSubstr("it stays as it was")));
    EXPECT_THAT(Middle(), IsBlue());
}

TEST_F(ReloadingAssets, AMissingFileTakesItsPlaceholdersPlace)
{
    Card({0, 0, 5}, Color::White)->SetMaterial("late.material");
    EXPECT_THAT(Middle(), testing::Not(IsGreen()));
    EXPECT_THAT(log.Take(), HasSubstr("late.material"));
    Save("late.material", UnlitWith(R"(baseColorR="0" baseColorB="0")"));
    EXPECT_THAT(Middle(), IsGreen());
}

TEST_F(ReloadingAssets, ANewFileIsFoundByItsStem)
{
    MeshRenderer* card = Card({0, 0, 5}, Color::White);
    card->SetMaterial("late");
    EXPECT_THAT(Middle(), testing::Not(IsGreen()));
    EXPECT_THAT(log.Take(), HasSubstr("'late' is missing"));
    Save("art/late.material", UnlitWith(R"(baseColorR="0" baseColorB="0")"));
    EXPECT_THAT(Middle(), IsGreen());
    Save("art/later.material", UnlitWith(R"(baseColorG="0" baseColorB="0")"));
    card->SetMaterial("later");
    EXPECT_THAT(Middle(), IsRed());
}

TEST_F(ReloadingAssets, AShaderChangesAndOneWithAnErrorIsNamedAtItsLine)
{
    const auto painting = [](const std::string& color)
    { return "void Surface(inout SurfaceData surface)\n{\nsurface.color = " + color + ";\n}\n"; };
    folder.Write("a.glsl", painting("vec3(1, 0, 0)"));
    folder.Write("a.material", UnlitWith(R"(shader="a.glsl")"));
    Card({0, 0, 5}, Color::White)->SetMaterial("a.material");
    EXPECT_THAT(Middle(), IsRed());
    Save("a.glsl", painting("vec3(0, 0, 1)"));
    EXPECT_THAT(Middle(), IsBlue());
    Save("a.glsl", painting("green"));
    EXPECT_THAT(Middle(), IsBlue());
    EXPECT_THAT(log.Take(), HasSubstr("a.glsl:3"));
}

TEST_F(ReloadingAssets, AModelChangesForItsRendererAndItsCollider)
{
    GltfFile file;
    file.Material()["doubleSided"] = true;
    file.Material()["emissiveFactor"] = {1, 0, 0};
    file.json["nodes"][0]["translation"] = {20, 0, 0};
    file.Write(folder, "a.glb");
    auto* renderer = Add<MeshRenderer>();
    renderer->GetTransform()->SetPosition({0.5f, -0.25f, 5});
    renderer->SetModel("a.glb");
    renderer->GetGameObject()->AddComponent<MeshCollider>();
    EXPECT_EQ(Middle(), Black);
    EXPECT_FALSE(Physics::Raycast(Vec3{}, Vec3::Forward));

    file.json["nodes"][0]["translation"] = {0, 0, 0};
    file.Write(folder, "a.glb");
    EXPECT_THAT(Reload(folder / "a.glb"), ElementsAre("a.glb"));
    EXPECT_THAT(Middle(), IsRed());
    EXPECT_TRUE(Physics::Raycast(Vec3{}, Vec3::Forward));
}

} // namespace tenon::test
