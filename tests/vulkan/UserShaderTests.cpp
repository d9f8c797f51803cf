#include "RendererTest.h"
#include "TempFolder.h"
#include "UserShader.h"

namespace tenon::test
{
namespace
{

class UserShaders : public RendererTest
{
public:
    void UseShader(std::string_view text)
    {
        Diagnostics diagnostics;
        LastMaterial().shader = CompileUserShader(folder.Write("Shader.glsl", text), {}, diagnostics);
        ASSERT_EQ(diagnostics.ToText(), "");
    }

    TempFolder folder;
};

TEST_F(UserShaders, SurfaceSeesTheParametersAndTexturesAndIsLit)
{
    AddMesh(packet, "Quad", Color::White);
    LastMaterial().parameters[3] = {0, 1, 1, 0};
    LastMaterial().emissiveTexture = Quarters();
    UseShader("void Surface(inout SurfaceData s) { s.color = Parameter(3).rgb * texture(emissiveTexture, s.uv).rgb; }");
    packet.lights[0].intensity = 0.5f;
    const Image image = Capture();
    EXPECT_THAT(PixelAt(image, 40, 40), IsNearPixel({15, 188, 188}, 4));
    EXPECT_THAT(PixelAt(image, 24, 24), Each(Lt(20)));
}

TEST_F(UserShaders, VertexMovesTheMeshWithTimeAndItsShadowAndHolesFollow)
{
    packet.lights[0].direction = Vec3{1, 0, 1}.Normalized();
    AddMesh(packet, "Quad", Color::White, {}, {}, Vec3::One * 2);
    AddCard(Color::Red, {-1, 0, -1}, 1);
    UseShader("void Vertex(inout VertexData v) { v.position.y += Time(); }\n"
              "void Surface(inout SurfaceData s) { if (s.uv.y > 0.5) discard; }");
    AddCascade(packet, {}, 4);
    packet.time = 2;
    const Image image = Capture();
    EXPECT_THAT(PixelAt(image, 16, 12), IsRed());
    EXPECT_EQ(PixelAt(image, 32, 12), Black);
    for (const auto& [x, y] : {std::pair{16, 20}, {32, 20}, {16, 28}, {32, 28}})
        EXPECT_THAT(PixelAt(image, x, y), Each(Gt(200))) << x << ", " << y;
}

TEST_F(UserShaders, OneServesDisplacedMeshesOutlinesAndSprites)
{
    MeshDraw& mesh = AddCard(Color::White, {-1, 0, 0}, 1);
    mesh.style = MeshStyle::Tessellated;
    LastMaterial().heightTexture = Plain(Color::White);
    UseShader("void Vertex(inout VertexData v) { v.position.y += 2; }\n"
              "void Surface(inout SurfaceData s) { s.color = vec3(0, 1, 0); }");
    mesh.depthStencil = DepthStencilState::WriteStencil;
    MeshDraw& outline = AddDraw(packet, mesh);
    outline.style = MeshStyle::Outline;
    outline.depthStencil = DepthStencilState::OutsideStencil;
    outline.outlineWidth = 3;
    packet.sprites = {{{1, 0, 0}, 0, Vec2::One, {}, 0}};
    AddDraw(packet, SpriteDraw{}).sprites = {0, 1};

    const Image image = Capture();
    EXPECT_THAT(PixelAt(image, 16, 16), IsGreen());
    EXPECT_EQ(PixelAt(image, 16, 6), White);
    EXPECT_THAT(PixelAt(image, 48, 32), IsGreen());
}

TEST_F(UserShaders, VertexMayLeaveWhatTheMeshGivesUnread)
{
    AddMesh(packet, "Quad", Color::White);
    LastMaterial().unlit = true;
    UseShader(
        "void Vertex(inout VertexData v) { v.normal = vec3(0, 0, -1); v.uv = vec2(0); v.color = vec4(0, 1, 0, 1); }");
    EXPECT_THAT(CenterOf(Capture()), IsGreen());
}

} // namespace
} // namespace tenon::test
