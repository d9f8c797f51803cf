#include "AssetTest.h"
#include "PictureFiles.h"

namespace tenon::test
{
namespace
{

struct Materials : AssetTest
{
    AssetRef<Material> Write(const std::string& fields) const
    {
        folder.Write("m.material", "<!-- A material -->\n<Material version=\"1\" " + fields + "/>\n");
        return "m.material";
    }
};

TEST_F(Materials, EveryFieldOfAFileReachesTheRenderer)
{
    for (int i = 1; i <= 6; ++i)
        folder.Write(fmt::format("{}.png", i), MakePicture("png", i, 1, [](int, int) { return Color::White; }));
    const MaterialData& data = DataOf(Write(R"(blend="Cutout" alphaCutoff="0.1" unlit="true" doubleSided="true"
        baseColorR="0.2" baseColorA="0.3" metallic="0.4" roughness="0.5" normalStrength="2" emissiveColorG="0.7"
        emissiveIntensity="3" displacement="4" tessellation="5" tilingX="6" offsetY="7" wrap="Mirror" filter="Nearest"
        parameter0X="8" parameter3W="9" baseColorTexture="1.png" metallicRoughnessTexture="2.png" normalTexture="3.png"
        occlusionTexture="4.png" emissiveTexture="5.png" heightTexture="6.png")"));
    EXPECT_TRUE(data.blend == BlendMode::Cutout && data.unlit && data.doubleSided && !data.placeholder);
    EXPECT_TRUE(data.wrap == TextureWrap::Mirror && data.filter == TextureFilter::Nearest);
    EXPECT_EQ(data.baseColor, Color(0.2f, 1, 1, 0.3f));
    EXPECT_EQ(data.emissiveColor, Color(0, 0.7f, 0));
    EXPECT_THAT((std::vector{data.alphaCutoff, data.metallic, data.roughness, data.normalStrength,
                             data.emissiveIntensity, data.displacement, data.tessellation, data.tiling.x, data.offset.y,
                             data.parameters[0].x, data.parameters[3].w}),
                testing::ElementsAre(0.1f, 0.4f, 0.5f, 2, 3, 4, 5, 6, 7, 8, 9));
    for (unsigned width = 1;
         const SharedTexture& texture : {data.baseColorTexture, data.metallicRoughnessTexture, data.normalTexture,
                                         data.occlusionTexture, data.emissiveTexture, data.heightTexture})
        EXPECT_EQ(texture->width, width++);
}

TEST_F(Materials, TheirDataFollowsSettersAndPixels)
{
    const AssetRef<Material> material = Material::Create();
    const AssetRef<Texture> texture = Texture::Create(1, 1, Color::Black);
    EXPECT_EQ(DataOf(material).roughness, MaterialData().roughness);
    material->SetRoughness(NAN);
    material->SetBaseColorTexture(texture);
    material->SetParameter(2, {1, 2, 3, 4});
    EXPECT_EQ(DataOf(material).roughness, 0);
    EXPECT_EQ(DataOf(material).parameters[2].z, 3);
    for (const float red : {1.0f, 0.2f})
    {
        texture->SetPixel(0, 0, {red, 0, 0});
        EXPECT_EQ(DataOf(material).baseColorTexture->texels[0], red * 255);
    }
    EXPECT_FALSE(material->SetParameter(4, {}));
    EXPECT_THAT(TakeLine(), HasSubstr("no parameter 4"));
}

TEST_F(Materials, ACloneChangesAlone)
{
    const AssetRef<Material> original = Write(R"(metallic="1")");
    const AssetRef<Material> clone = original->Clone();
    clone->SetBaseColor(Color::Red);
    EXPECT_EQ(DataOf(clone).metallic, 1);
    EXPECT_EQ(DataOf(original).baseColor, Color::White);
    EXPECT_NE(clone->GetId(), original->GetId());
}

TEST_F(Materials, AnErrorGivesAPlaceholderAndOneWarningWithItsLine)
{
    const AssetRef<Material> material = Write(R"(metallic="very" colour="1" baseColorTexture="gone.png")");
    EXPECT_THAT(RefusalOf(material), HasSubstr("m.material:2: Material.metallic: 'very' is not a number"));
    EXPECT_TRUE(DataOf(material).placeholder);

    const std::map<std::string, std::string> causes{{R"(<Material version="2"/>)", "open it with a newer Tenon"},
                                                    {"<Material/>", R"(write <Material version="1">)"},
                                                    {R"(<Scene version="1"/>)", "the root element is <Scene>"},
                                                    {"\n\n<Material", "m.material:3"},
                                                    {"", "m.material"}};
    for (const auto& [text, cause] : causes)
    {
        Restart();
        folder.Write("m.material", text);
        EXPECT_THAT(RefusalOf(material), HasSubstr(cause));
    }
}

TEST_F(Materials, AnUnknownFieldOnlyWarns)
{
    EXPECT_EQ(Write(R"(roughnes="1" metallic="1")")->GetMetallic(), 1);
    EXPECT_THAT(TakeLine(),
                HasSubstr("m.material:2: warning: Material has no field 'roughnes' (did you mean 'roughness'?)"));
}

TEST_F(Materials, ABadTextureIsReportedAtTheMaterialsLineAndLeftOut)
{
    folder.Write("bad.png", "no picture");
    const AssetRef<Material> material = Write(R"(baseColorTexture="bad.png" normalTexture="gone.png")");
    EXPECT_FALSE(material->IsPlaceholder());
    EXPECT_THAT(TakeLine(),
                HasSubstr("m.material:2: warning: Material.normalTexture: the texture 'gone.png' is missing"));
    const MaterialData& data = DataOf(material);
    EXPECT_THAT(TakeLine(),
                HasSubstr("m.material:2: warning: Material.baseColorTexture: the texture 'bad.png' cannot"));
    EXPECT_TRUE(data.placeholder && !data.baseColorTexture && !data.normalTexture);
}

} // namespace
} // namespace tenon::test
