#include "PacketTest.h"

#include <hwy/targets.h>

namespace tenon::test
{

using MeshRenderers = PacketTest;

TEST_F(MeshRenderers, ThoseWithOneMeshMaterialAndStateShareADraw)
{
    const AssetRef<Material> paint = Material::Create();
    for (int i = 0; i < 600; ++i)
        Place(i % 2 == 0 ? "Cube" : "Sphere", {0, 0, 10}, {static_cast<float>(i), 0, 0})
            ->SetMaterial(i % 3 == 0 ? paint : AssetRef<Material>());
    std::vector<MeshDraw> draws = Draws();
    ASSERT_THAT(draws, SizeIs(4));
    EXPECT_THAT(packet->materials, SizeIs(2));
    for (const MeshDraw& draw : draws)
        EXPECT_EQ(InstanceOf(draw, 99).color.r >= 594, draw.instances.count == 100);

    Place("Cube")->SetFillMode(FillMode::Wireframe);
    Place("Cube")->GetTransform()->SetLocalScale({-1, 1, 1});
    draws = Draws();
    EXPECT_THAT(draws, SizeIs(6));
    EXPECT_EQ(std::ranges::count(draws, true, &MeshDraw::frontCounterClockwise), 1);
}

TEST_F(MeshRenderers, AtLowQualityADrawHasItsNearestInstancesFirst)
{
    Screen::SetQuality(Quality::Low);
    for (const float z : {30.0f, 10.0f, 40.0f, 20.0f})
        Place("Cube", {0, 0, z})->GetGameObject()->SetStatic(z > 25);
    const MeshDraw draw = Draws().at(0);
    ASSERT_EQ(draw.instances.count, 4U);
    for (std::uint32_t place = 0; place < 4; ++place)
        EXPECT_EQ(InstanceOf(draw, place).world.GetTranslation().z, 10 * (place + 1));
}

TEST_F(MeshRenderers, AChangeToOneLeavesThoseThatSharedItsLookAlone)
{
    MeshRenderer* first = Place("Cube");
    MeshRenderer* second = Place("Cube");
    Build();
    MeshRenderer* copy = Instantiate(first);
    first->SetMesh("Sphere");
    EXPECT_EQ(second->GetMesh().GetPath(), "Cube");
    EXPECT_EQ(copy->GetMesh().GetPath(), "Cube");
    EXPECT_TRUE(Add<MeshRenderer>()->GetMesh().IsEmpty());
    EXPECT_THAT(Draws(), SizeIs(2));
    first->SetMesh(second->GetMesh());
    EXPECT_EQ(Draws().at(0).instances.count, 3U);
}

TEST_F(MeshRenderers, AMeshMadeAtRunTimeIsFollowedAndThenLetGo)
{
    MeshRenderer* renderer = Place(Mesh::Create());
    EXPECT_THAT(Draws(), IsEmpty());
    renderer->GetMesh()->SetGeometry({.positions = {{0, 0, 0}, {0, 1, 0}, {1, 0, 0}}, .indices = {0, 1, 2}});
    const std::weak_ptr<const MeshData> data = Draws().at(0).mesh;
    EXPECT_EQ(renderer->GetBounds(), (Bounds{{0, 0, 10}, {1, 1, 10}}));
    Destroy(renderer);
    Tick();
    Build();
    EXPECT_TRUE(data.expired());
}

TEST_F(MeshRenderers, Rule18_WhatIsInactiveDisabledOrDestroyedIsNotDrawn)
{
    Place("Cube")->GetGameObject()->SetActive(false);
    Place("Cube")->SetEnabled(false);
    Destroy(Place("Cube")->GetGameObject());
    Add<Light>()->SetEnabled(false);
    EXPECT_THAT(Build().instances, IsEmpty());
    EXPECT_THAT(Build().lights, IsEmpty());
}

TEST_F(MeshRenderers, Rule8_Rule15_WhatLateUpdateMovedIsDrawnThereAlsoWhilePaused)
{
    Place("Cube")->GetGameObject()->AddComponent<Probe>();
    On("thing.LateUpdate", [](Probe& self) { self.GetTransform()->SetPosition({1, 2, 30}); });
    Tick();
    EXPECT_EQ(Build().instances.at(0).world.GetTranslation(), Vec3(1, 2, 30));
    world->Pause();
    Tick();
    EXPECT_THAT(Build().instances, SizeIs(1));
}

TEST_F(MeshRenderers, OnlyWhatIsWhollyOutOfViewIsCulled)
{
    GameObject* behind = Place("Cube", {0, 0, -5})->GetGameObject();
    Place("Grid", {-50, -1, -50});
    EXPECT_THAT(Build().instances, SizeIs(1));
    behind->SetCheckFrustum(false);
    EXPECT_THAT(Build().instances, SizeIs(2));
}

TEST_F(MeshRenderers, EverySphereHoldsItsShearedBoxOnEveryInstructionSet)
{
    Transform* squashed = Create("squashed")->GetTransform();
    squashed->SetLocalScale({5, 0.3f, -1});
    for (int i = 0; i < 301; ++i)
    {
        Transform* transform = Place("Grid", Random::InsideUnitSphere() * 50)->GetTransform();
        transform->SetRotation(Random::Rotation());
        transform->SetParent(i % 2 == 0 ? squashed : nullptr, false);
    }
    for (const auto target : hwy::SupportedAndGeneratedTargets())
    {
        hwy::SetSupportedTargetsForTest(target);
        detail::MeshList list;
        FramePacket unused;
        list.Gather(detail::WorldState::Current(), unused);
        const detail::SphereList& spheres = list.GetSpheres();
        ASSERT_EQ(spheres.count, 301U);
        const detail::Frustum frustum(camera->GetProjectionMatrix(1));
        std::vector<std::uint32_t> expected;
        for (std::uint32_t item = 0; item < spheres.count; ++item)
        {
            const Vec3 center{spheres.x[item], spheres.y[item], spheres.z[item]};
            float furthest = 0;
            for (const Vec3& corner : {Vec3{0, 0, 0}, Vec3{100, 0, 0}, Vec3{0, 0, 100}, Vec3{100, 0, 100}})
                furthest = std::max(
                    furthest, Vec3::Distance(center, list.GetRenderer(item).GetTransform()->TransformCoord(corner)));
            EXPECT_NEAR(spheres.radius[item], furthest, 0.01f);
            EXPECT_EQ(detail::MeshList::IsMirrored(list.GetBatch(item)), item % 2 == 0);
            if (frustum.MaySee(center, spheres.radius[item]))
                expected.push_back(item);
        }
        std::vector<std::uint32_t> buffer;
        EXPECT_TRUE(std::ranges::equal(CullSpheres(spheres, frustum, 1, buffer), expected));
    }
    hwy::SetSupportedTargetsForTest(0);
}

TEST_F(MeshRenderers, StaticOnesAreListedOnceAndStillFollowAMove)
{
    MeshRenderer* rock = Place("Cube");
    rock->GetGameObject()->SetStatic(true);
    const auto listed = Build().staticInstances;
    for (int frame = 0; frame < 100; ++frame)
        ASSERT_EQ(Build().staticInstances, listed);
    EXPECT_THAT(packet->instances, IsEmpty());

    rock->GetTransform()->SetPosition({1, 0, 10});
    EXPECT_EQ(InstanceOf(Draws().at(0)).world.GetTranslation().x, 1);
    EXPECT_THAT(Build().instances, IsEmpty());
    rock->SetColor(Color::Red);
    EXPECT_EQ(InstanceOf(Draws().at(0)).color, Color::Red);
}

TEST_F(MeshRenderers, BlendedOnesComeLastAndFurthestFirstAcrossDraws)
{
    const AssetRef<Material> glass = Material::Create();
    glass->SetBlendMode(BlendMode::Transparent);
    for (int i = 0; i < 400; ++i)
        Place(i < 200 ? "Cube" : "Sphere", {0, 0, Random::Range(5.0f, 50.0f)}, {1, 1, 1, 0.5f})->SetMaterial(glass);
    Place("Quad");
    const std::vector<MeshDraw> draws = Draws();
    EXPECT_EQ(packet->views[0].opaque.count, 1U);
    std::vector<float> depths;
    for (const MeshDraw& draw : std::span(draws).subspan(1))
        for (std::uint32_t place = 0; place < draw.instances.count; ++place)
            depths.push_back(InstanceOf(draw, place).world.GetTranslation().z);
    EXPECT_THAT(depths, SizeIs(400));
    EXPECT_TRUE(std::ranges::is_sorted(depths, std::greater()));
    EXPECT_LT(draws.size(), 300U);
}

TEST_F(MeshRenderers, PassesAreReadDrawnInOrderAndSaved)
{
    ASSERT_TRUE(Open(R"(<GameObject name="Eye"><Camera/></GameObject><GameObject name="Box"><Transform posZ="5"/>
        <MeshRenderer mesh="Cube"><passes><Item pass="Tessellation" depthStencil="NoDepthWrite"/><Item pass="Outline"/>
        <Item pass="ShadowMap"/></passes></MeshRenderer></GameObject>)"));
    std::vector<std::pair<MeshStyle, DepthStencilState>> steps;
    for (const MeshDraw& draw : Draws())
        steps.emplace_back(draw.style, draw.depthStencil);
    EXPECT_THAT(steps, ElementsAre(std::pair(MeshStyle::Tessellated, DepthStencilState::NoDepthWrite),
                                   std::pair(MeshStyle::Tessellated, DepthStencilState::Default),
                                   std::pair(MeshStyle::TessellatedOutline, DepthStencilState::Default)));
    GameObject::Find("Box")->GetMeshRenderer()->SetPasses({{PassKind::Default, DepthStencilState::InsideStencil}});
    EXPECT_THAT(Save(), AllOf(HasSubstr(R"(pass="Default" depthStencil="InsideStencil")"), Not(HasSubstr("Outline"))));
}

TEST_F(MeshRenderers, MissingAssetsGetAPlaceholderThatCanBeSeenAndOneWarning)
{
    Place("Teapot");
    MeshRenderer* tiny = Place("");
    tiny->SetModel("Knight");
    tiny->GetTransform()->SetLocalScale({0.001f, 0.001f, 0.001f});
    Place("");
    Build();
    EXPECT_THAT(log.Take(), AllOf(HasSubstr("Teapot"), HasSubstr("Knight"), HasSubstr("thing")));
    const std::vector<MeshDraw> draws = Draws();
    ASSERT_THAT(draws, SizeIs(2));
    for (const MeshDraw& draw : draws)
    {
        EXPECT_TRUE(packet->materials.at(draw.material).placeholder);
        EXPECT_FLOAT_EQ(InstanceOf(draw).world.Determinant(), 1);
    }
}

TEST_F(MeshRenderers, AModelDrawsAlikeWholeAndAsObjects)
{
    folder.Write("two.obj", "o Low\nv 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\no High\nv 0 5 0\nv 1 5 0\nv 0 6 2\nf 4 5 6\n");
    MeshRenderer* whole = Place("");
    whole->SetModel("two.obj");
    const std::vector<MeshDraw> parts = Draws();
    ASSERT_THAT(parts, SizeIs(2));
    whole->SetEnabled(false);

    const GameObject* root = InstantiateModel("two.obj", whole->GetTransform());
    EXPECT_EQ(root->GetName(), "two");
    Bounds bounds;
    for (const MeshRenderer* part : root->GetComponentsInChildren<MeshRenderer>())
        bounds.Encapsulate(part->GetBounds());
    EXPECT_EQ(bounds, whole->GetBounds());
    EXPECT_EQ(Draws().at(1).mesh, parts[1].mesh);
    EXPECT_THAT(Save(), HasSubstr(R"(mesh="two.obj#High")"));
}

TEST_F(MeshRenderers, AMirrorInViewGetsSixFacesWithoutItselfAndThenItsShare)
{
    MeshRenderer* mirror = Place("Sphere");
    mirror->SetUseEnvironmentMap(true);
    Place("Cube", {3, 0, 10});
    Screen::SetQuality(Quality::Low);
    ASSERT_THAT(Build().views, SizeIs(7));
    for (const View& face : std::span(packet->views).first(6))
        EXPECT_EQ(face.opaque.count, face.targetFace == 0 ? 1U : 0U);
    const SharedTexture cube = packet->views[0].target;
    EXPECT_EQ(std::ranges::count(Draws(), cube, &MeshDraw::environment), 1);
    EXPECT_THAT(packet->views, SizeIs(2));
    mirror->GetTransform()->SetPosition({0, 0, -10});
    EXPECT_THAT(Build().views, SizeIs(1));
}

} // namespace tenon::test
