#include "Arm.h"
#include "PictureTest.h"

namespace tenon::test
{
namespace
{

/// The arm stands four metres off, with its hand in the middle of the picture, bent over to the right.
struct SkinPicture : PictureTest
{
    SkinPicture()
    {
        WriteArm(folder);
        AssetRef<Model>("arm.glb")->GetMaterial(0)->SetUnlit(true);
        arm->GetTransform()->SetPosition({0, -1, 4});
        arm->SetLoop(false);
        arm->Advance(1);
    }

    void ExpectBent(const Pixel& color)
    {
        Shoot();
        EXPECT_EQ(At({0, -0.8f, 4}), color);
        EXPECT_EQ(At({0.8f, 0, 4}), color);
        EXPECT_EQ(At({0, 0.8f, 4}), Pixel());
        EXPECT_EQ(At({0.3f, -0.5f, 4}), color) << "the badge";
        EXPECT_EQ(At({0.5f, 0.35f, 4}), Pixel());
    }

    static constexpr Pixel White{255, 255, 255};

    Animator* arm = CreateArm("Bend");
    MeshRenderer* shown = arm->GetComponent<MeshRenderer>();
};

TEST_F(SkinPicture, EachInstanceHasItsOwnPose)
{
    CreateArm("Left")->GetTransform()->SetPosition({0, -1, 4});
    Place("", {-1.8f, -1, 4})->SetModel("arm.glb");
    ExpectBent(White);
    EXPECT_EQ(At({-1, 0.8f, 4}), White);
    EXPECT_EQ(At({-1.8f, 0.8f, 4}), White);
}

TEST_F(SkinPicture, AnOutlineFollowsThePose)
{
    shown->SetPasses({{PassKind::Outline}});
    shown->SetOutlineColor(Color::Red);
    shown->SetOutlineWidth(4);
    Shoot();
    EXPECT_EQ(At({1.1f, 0, 4}), (Pixel{255, 0, 0}));
    EXPECT_EQ(At({0.8f, 0, 4}), White);
    EXPECT_EQ(At({0, 0.9f, 4}), Pixel());
}

TEST_F(SkinPicture, SoDoesATessellatedSurface)
{
    shown->GetModel()->GetMaterial(0)->SetHeightTexture(Texture::Create(2, 2, Color::Black));
    shown->SetPasses({{PassKind::Tessellation}});
    ExpectBent(White);
}

TEST_F(SkinPicture, SoDoesAUsersShader)
{
    folder.Write("green.glsl", "void Vertex(inout VertexData v) { v.color = vec4(0, 1, 0, 1); }");
    shown->GetModel()->GetMaterial(0)->SetShader("green.glsl");
    ExpectBent({0, 255, 0});
}

TEST_F(SkinPicture, SoDoesItsShadow)
{
    auto* wall = Place("Quad", {0, 0, 6});
    wall->GetTransform()->SetLocalScale({5, 5, 5});
    Add<Light>();
    shown->SetPasses({{PassKind::ShadowMap}});
    const int lit = BrightnessAt({-2, 0, 6});
    for (const BlendMode blend : {BlendMode::Opaque, BlendMode::Cutout})
    {
        shown->GetModel()->GetMaterial(0)->SetBlendMode(blend);
        EXPECT_LT(BrightnessAt({0.8f, 0, 6}), lit * 3 / 4);
        EXPECT_GT(BrightnessAt({0, 0.8f, 6}), lit * 9 / 10);
    }
}

TEST_F(SkinPicture, APacketThatLacksItsJointsIsRefused)
{
    FramePacket packet = builder.Build(world);
    packet.instances.pop_back();
    EXPECT_THROW(renderer.Capture(packet, 96, 96), Error);
}

} // namespace
} // namespace tenon::test
