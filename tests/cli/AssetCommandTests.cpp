#include "CliTest.h"

namespace tenon::test
{
namespace
{

using AssetCommands = CliTest;

auto CountLines(const std::string& text)
{
    return std::ranges::count(text, '\n');
}

TEST_F(AssetCommands, FmtTidiesAMaterialAndLosesNothing)
{
    folder.Write("a.material",
                 "<!-- Shiny -->\r\n<Material   version='1' metallic='1.0' sheen='0.5'><Notes by='me'/></Material>");
    const Outcome outcome = Tenon("fmt a.material");
    EXPECT_EQ(outcome.status, 0);
    EXPECT_THAT(outcome.err, HasSubstr("a.material:2: warning: Material has no field 'sheen'"));
    const std::string tidy = "<!-- Shiny -->\n<Material version=\"1\" metallic=\"1.0\" sheen=\"0.5\">\n"
                             "    <Notes by=\"me\"/>\n</Material>\n";
    EXPECT_EQ(folder.Read("a.material"), tidy);
    EXPECT_EQ(Tenon("fmt a.material -o -").out, tidy);
}

TEST_F(AssetCommands, EveryErrorInAMaterialIsReportedAndItsFileIsLeftAlone)
{
    const std::string text = "\n<Material version='1' blend='Glass' roughness='nan'/>";
    folder.Write("a.material", text);
    for (const std::string command : {"check", "fmt"})
    {
        const Outcome outcome = Tenon(command + " a.material");
        EXPECT_EQ(outcome.status, 1);
        EXPECT_THAT(outcome.err, AllOf(HasSubstr("a.material:2: error: Material.blend: 'Glass' is not one of"),
                                       HasSubstr("a.material:2: error: Material.roughness")));
    }
    EXPECT_EQ(folder.Read("a.material"), text);
}

TEST_F(AssetCommands, CheckOpensWhatScenesAndMaterialsNameAndSaysEachThingOnce)
{
    NewProject(
        R"(<GameObject name="a"><MeshRenderer model="assets/m.obj" material="assets/a.material"/></GameObject>)");
    folder.Write("g/assets/m.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n");
    folder.Write("g/assets/a.material", R"(<Material version="1" baseColorTexture="assets/screen.texture"/>)");
    folder.Write("g/assets/screen.texture", R"(<Texture version="1" shape="Target"/>)");
    Cleanly("check g g/assets/m.obj");

    folder.Write("g/assets/m.obj", "");
    folder.Write("g/assets/n.png", "no picture");
    folder.Write("g/assets/a.material", R"(<Material version="1" normalTexture="assets/n.png"/>)");
    for (const std::string path : {"g", "g/scenes/main.xml"})
    {
        const Outcome outcome = Tenon("check " + path);
        EXPECT_EQ(outcome.status, 0);
        EXPECT_EQ(CountLines(outcome.err), 2) << outcome.err;
        EXPECT_THAT(
            outcome.err,
            AllOf(HasSubstr("'a': MeshRenderer.model: the model 'assets/m.obj' cannot be used: the file is empty"),
                  HasSubstr("g/assets/a.material:1: warning: Material.normalTexture: the texture 'assets/n.png'")));
    }
    const Outcome direct = Tenon("check g/assets/m.obj");
    EXPECT_EQ(direct.status, 1);
    EXPECT_THAT(direct.err, testing::StartsWith("g/assets/m.obj: error: the model 'assets/m.obj' cannot be used"));
}

TEST_F(AssetCommands, CheckCompilesAMaterialsShader)
{
    folder.Write("a.material", R"(<Material version="1" shader="a.glsl"/>)");
    folder.Write("a.glsl", "void Surface(inout SurfaceData surface) {}\n");
    Cleanly("check a.material");
    EXPECT_FALSE(exists(folder / ".tenon"));

    folder.Write("a.glsl", "\nvoid Surface(inout SurfaceData surface) { undeclared = 1; }\n");
    const Outcome outcome = Tenon("check a.material");
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.err, AllOf(HasSubstr("a.glsl:2: error"), HasSubstr("a.material:1: warning: Material.shader")));
}

TEST_F(AssetCommands, AScriptDrawsWhatItMakes)
{
    NewProject(R"(<GameObject name="a" parent="MainCamera"><MeshRenderer/><Script type="Maker"/></GameObject>)");
    folder.Write("g/assets/flat.material", R"(<Material version="1" unlit="true"/>)");
    WriteScript("Maker.h", R"(
        struct Maker : MonoBehaviour
        {
            void Start() override
            {
                const AssetRef<Material> paint = AssetRef<Material>("assets/flat.material")->Clone();
                paint->SetBaseColorTexture(dot);
                GetComponent<MeshRenderer>()->SetMaterial(paint);
                GetComponent<MeshRenderer>()->SetMesh(
                    Mesh::Create({.positions = {{-1, -1, 1}, {0, 1, 1}, {1, -1, 1}}, .indices = {0, 1, 2}}));
            }
            void Update() override { dot->SetPixel(0, 0, ++frames < 3 ? Color::Red : Color::Green); }

            AssetRef<Texture> dot = Texture::Create(1, 1);
            int frames = 0;
        };
        REGISTER_SCRIPT(Maker, "Maker");)");
    Cleanly("run g --headless --frames 3 --size 32x32 --screenshot a.png");
    const Image image = ReadPng("a.png");
    const std::uint8_t* center = &image.rgba.at(std::size_t{16 * 32 + 16} * Image::BytesPerPixel);
    EXPECT_GT(center[1], std::max(center[0], center[2]) + 100);
}

TEST_F(AssetCommands, ARunThatDrawsNothingImportsNothing)
{
    NewProject(R"(<GameObject name="a"><MeshRenderer model="assets/m.obj"/></GameObject>)");
    folder.Write("g/assets/m.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n");
    Cleanly("run g --headless --frames 3");
    EXPECT_FALSE(exists(folder / "g/.tenon/imports"));
    Cleanly("check g");
    EXPECT_TRUE(exists(folder / "g/.tenon/imports"));
}

} // namespace
} // namespace tenon::test
