#include "PictureTest.h"

namespace tenon::test
{

using MeshPictures = PictureTest;

TEST_F(MeshPictures, AMaterialFileAndATextureFromAScriptShowTheRightWayRound)
{
    folder.Write("flat.material", R"(<Material version="1" unlit="true" baseColorB="0"/>)");
    MeshRenderer* card = Place("Quad", {0, 0, 3});
    card->SetMaterial("flat.material");
    EXPECT_THAT(CenterOf(Shoot()), IsNearPixel({255, 255, 0}));
    card->GetMaterial()->SetBaseColorTexture(LeftAndRight(Color::Red, Color::Green));
    Shoot();
    EXPECT_THAT(At({-0.5f, 0, 3}), IsRed());
    EXPECT_THAT(At({0.5f, 0, 3}), IsGreen());

    card->GetMaterial()->SetBaseColorTexture(LeftAndRight(Color::Red, {0, 1, 0, 0.2f}));
    card->GetMaterial()->SetBlendMode(BlendMode::Cutout);
    EXPECT_EQ(BrightnessAt({0.5f, 0, 3}), 0);
}

TEST_F(MeshPictures, TheNearerOfTwoTransparentCardsCountsMoreWhicheverWasMadeFirst)
{
    MeshRenderer* red = Card({0, 0, 3}, {1, 0, 0, 0.8f});
    Card({0, 0, 4}, {0, 0, 1, 0.8f});
    EXPECT_THAT(CenterOf(Shoot()), IsNearPixel({231, 0, 111}, 4));
    red->GetTransform()->SetPosition({0, 0, 5});
    EXPECT_THAT(CenterOf(Shoot()), IsNearPixel({111, 0, 231}, 4));
}

TEST_F(MeshPictures, CullingWindingMirroringAndWireframe)
{
    MeshRenderer* card = Card({0, 0, 3}, Color::White);
    const double whole = CountDrawn(Shoot());
    card->GetTransform()->SetLocalScale({-1, 1, 1});
    EXPECT_EQ(CountDrawn(Shoot()), whole);
    card->SetFrontCounterClockwise(true);
    EXPECT_EQ(CountDrawn(Shoot()), 0);
    card->SetCullMode(CullMode::Front);
    EXPECT_EQ(CountDrawn(Shoot()), whole);
    card->SetFillMode(FillMode::Wireframe);
    EXPECT_NEAR(CountDrawn(Shoot()), whole / 6, whole / 8);
}

TEST_F(MeshPictures, AnOutlineRimsTheMeshAndLeavesItsFace)
{
    MeshRenderer* box = Place("Cube", {0, 0, 3.5f});
    box->SetMaterial(Unlit(Color::Blue));
    box->SetOutlineColor(Color::Red);
    box->SetOutlineWidth(5);
    EXPECT_EQ(BrightnessAt({0.59f, 0, 3}), 0);
    box->SetPasses({{PassKind::Outline}});
    Shoot();
    EXPECT_THAT(At({0.59f, 0, 3}), IsRed());
    EXPECT_THAT(At({0.4f, 0, 3}), IsBlue());
}

TEST_F(MeshPictures, AnInvisibleMaskShowsAnotherObjectOnlyInsideIt)
{
    Card({0, 0, 5}, Color::Green)->SetPasses({{PassKind::Default, DepthStencilState::InsideStencil}});
    Card({1, 0, 3}, {1, 1, 1, 0})->SetPasses({{PassKind::Default, DepthStencilState::WriteStencil}});
    EXPECT_EQ(BrightnessAt({-0.5f, 0, 5}), 0);
    EXPECT_THAT(At({0.5f, 0, 5}), IsGreen());
}

TEST_F(MeshPictures, TessellationMovesTheSurfaceOutEvenFromBeyondTheView)
{
    MeshRenderer* ball = Place("Sphere", {4.5f, 0, 5});
    ball->SetMaterial(Unlit(Color::Green));
    ball->GetMaterial()->SetHeightTexture(Texture::Create(2, 2));
    ball->GetMaterial()->SetDisplacement(2);
    EXPECT_EQ(CountDrawn(Shoot()), 0);
    ball->SetPasses({{PassKind::Tessellation}});
    EXPECT_EQ(BrightnessAt({2.6f, 0, 5}), 255);
}

TEST_F(MeshPictures, AMirrorShowsWhatIsBehindTheCameraOnTheRightSide)
{
    MeshRenderer* mirror = Place("Sphere", {0, 0, 3});
    mirror->GetTransform()->SetLocalScale(Vec3::One * 2);
    mirror->SetUseEnvironmentMap(true);
    for (const auto& [position, color] : {std::pair(Vec3{-3, 3, -3}, Color::Red), {{3, 3, -3}, Color::Green}})
    {
        MeshRenderer* box = Place("Cube", position);
        box->SetMaterial(Unlit(color));
        box->GetTransform()->SetLocalScale({5, 5, 1});
    }
    Shoot();
    EXPECT_THAT(At({-0.15f, 0.15f, 2}), IsRed());
    EXPECT_THAT(At({0.15f, 0.15f, 2}), IsGreen());
    EXPECT_THAT(At({0.15f, -0.15f, 2}), IsNearPixel(Black, 10));
}

TEST_F(MeshPictures, AUsersShaderRunsAndItsErrorIsAtItsLine)
{
    folder.Write("good.glsl", "void Surface(inout SurfaceData surface) { surface.color = Parameter(1).rgb; }\n");
    folder.Write("bad.glsl", "\n\nvoid Surface(inout SurfaceData surface) { surface.hue = 1; }\n");
    const AssetRef<Material> material = Card({0, 0, 3}, Color::White)->GetMaterial();
    material->SetShader("good.glsl");
    material->SetParameter(1, {0, 1, 0, 0});
    EXPECT_THAT(CenterOf(Shoot()), IsGreen());
    material->SetShader("bad.glsl");
    EXPECT_GT(CountDrawn(Shoot()), 0);
    EXPECT_THAT(log.Take(), testing::HasSubstr("bad.glsl:3"));
}

TEST_F(MeshPictures, StaticObjectsAreNotUploadedAgain)
{
    for (int i = 0; i < 2000; ++i)
        Place("Quad")->GetGameObject()->SetStatic(true);
    Shoot();
    const auto first = renderer.GetStats().uploadedBytes;
    EXPECT_GT(CountDrawn(Shoot()), 0);
    EXPECT_GE(first, renderer.GetStats().uploadedBytes + 2000 * sizeof(MeshInstance));
    EXPECT_LT(renderer.GetStats().uploadedBytes, 2000 * sizeof(MeshInstance) / 4);
    EXPECT_EQ(renderer.GetStats().drawCalls, 1U);
}

TEST_F(MeshPictures, AFadedMeshShowsOnlyItsNearestSurface)
{
    MeshRenderer* box = Place("Cube", {0, 0, 3}, {1, 1, 1, 0.4f});
    box->SetMaterial(Unlit());
    box->SetCullMode(CullMode::None);
    for (const BlendMode blend : {BlendMode::Opaque, BlendMode::Cutout})
    {
        box->GetMaterial()->SetBlendMode(blend);
        EXPECT_THAT(CenterOf(Shoot()), IsNearPixel({170, 170, 170}, 3));
    }
}

TEST_F(MeshPictures, ALowerSortOrderIsDrawnFirstWhateverTheDistance)
{
    MeshRenderer* water = Card({0, 0, 3}, Color::White);
    water->SetMaterial(Unlit(Color::Blue, BlendMode::Transparent));
    Card({-1.2f, 0, 4}, Color::White)->SetMaterial(Unlit(Color::Red, BlendMode::Transparent));
    const AssetRef<Material> spray = Unlit(Color::Green, BlendMode::Transparent);
    Add<Billboard>({0.6f, 0.6f, 4})->SetLook({.material = spray});
    auto* many = Add<Billboard>({0.6f, -0.6f, 4});
    many->SetLook({.material = spray});
    many->SetInstances({{}});
    Shoot();
    EXPECT_THAT(At({-0.6f, 0, 4}), IsBlue());

    water->GetMaterial()->SetSortOrder(-1000);
    Shoot();
    EXPECT_THAT(At({-0.6f, 0, 4}), IsRed());
    EXPECT_THAT(At({0.6f, 0.6f, 4}), IsGreen());
    EXPECT_THAT(At({0.6f, -0.6f, 4}), IsGreen());
    spray->SetSortOrder(-8);
    Shoot();
    EXPECT_THAT(At({0.6f, 0.6f, 4}), IsBlue());
    EXPECT_THAT(At({0.6f, -0.6f, 4}), IsBlue());
}

TEST_F(MeshPictures, AnOutlineKeepsItsMarkFromMasksAndOtherOutlines)
{
    MeshRenderer* box = Place("Cube", {0, 0, 3.5f});
    box->SetMaterial(Unlit(Color::Blue));
    box->SetOutlineColor(Color::Red);
    box->SetOutlineWidth(5);
    box->SetPasses({{PassKind::Outline}});
    Card({0, 0, 6}, Color::White)->SetPasses({{PassKind::Outline}});
    Card({0.9f, 0, 5.5f}, Color::White)->SetPasses({{PassKind::Outline}});
    MeshRenderer* hidden = Card({0, 0, 2}, Color::Green);
    hidden->SetPasses({{PassKind::Default, DepthStencilState::InsideStencil}});
    Shoot();
    EXPECT_THAT(At({0, 0, 3}), IsBlue());
    EXPECT_THAT(At({0.59f, 0, 3}), IsRed());

    hidden->SetEnabled(false);
    box->SetPasses(
        {{PassKind::Default, DepthStencilState::WriteStencil}, {PassKind::Outline, DepthStencilState::OutsideStencil}});
    Shoot();
    EXPECT_THAT(At({0, 0, 3}), IsBlue());
    EXPECT_THAT(At({0.59f, 0, 3}), IsRed());
}

TEST_F(MeshPictures, AnOutlineFollowsDisplacement)
{
    MeshRenderer* ball = Place("Sphere", {0, 0, 5});
    ball->SetMaterial(Unlit(Color::Green));
    ball->GetMaterial()->SetHeightTexture(Texture::Create(2, 2));
    ball->GetMaterial()->SetDisplacement(0.5f);
    ball->SetOutlineColor(Color::Red);
    ball->SetOutlineWidth(5);
    for (const DepthStencilState state : {DepthStencilState::Default, DepthStencilState::OutsideStencil})
    {
        ball->SetPasses({{PassKind::Tessellation}, {PassKind::Outline, state}});
        Shoot();
        EXPECT_THAT(At({0.65f, 0, 5}), IsGreen());
        EXPECT_THAT(At({1.17f, 0, 5}), IsRed());
    }
}

TEST_F(MeshPictures, TheColourOfClearTexelsShowsOnlyOnAnOpaqueMaterial)
{
    const AssetRef<Material> material = Card({0, 0, 2}, Color::White)->GetMaterial();
    material->SetBaseColorTexture(LeftAndRight(Color::White, {0, 0, 0, 0}));
    EXPECT_EQ(BrightnessAt({0.5f, 0, 2}), 0);
    camera->SetBackgroundColor(Color::White);
    material->SetAlphaCutoff(0.3f);
    for (const BlendMode blend : {BlendMode::Transparent, BlendMode::Cutout})
    {
        material->SetBlendMode(blend);
        for (const float tiling : {1.0f, 200.0f})
        {
            material->SetTiling({tiling, tiling});
            EXPECT_GT(BrightnessAt({0, 0, 2}), 750);
        }
    }
}

} // namespace tenon::test
