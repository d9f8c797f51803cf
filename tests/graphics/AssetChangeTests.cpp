#include "SceneTest.h"

namespace tenon::test
{
namespace
{

using AssetChanges = SceneTest;

struct Vandal : MonoBehaviour
{
    static void Reflect(TypeBuilder<Vandal>& type) { type.Parallel(); }

    void Update() override
    {
        material->SetMetallic(1);
        succeeded = AssetRef<Mesh>("Cube")->SetGeometry({}) || texture->SetPixel(0, 0, Color::Red) ||
                    heightmap->SetSample(0, 0, 1);
    }

    AssetRef<Material> material = Material::Create();
    AssetRef<Texture> texture = Texture::Create(1, 1);
    AssetRef<Heightmap> heightmap = Heightmap::Create(2, 2);
    bool succeeded = true;
};

} // namespace

TEST_F(AssetChanges, AreRefusedInAParallelScript)
{
    const Vandal* vandal = Create("vandal")->AddComponent<Vandal>();
    Tick();
    EXPECT_FALSE(vandal->succeeded);
    EXPECT_EQ(vandal->material->GetMetallic(), 0);
    EXPECT_EQ(AssetRef<Mesh>("Cube")->GetTriangleCount(), 12U);
    EXPECT_THAT(log.Take(), HasSubstr("a parallel script cannot change the asset 'Cube'; do that in Defer"));
}

TEST_F(AssetChanges, ASampleNormalsAndBrightPixelsCanBeSet)
{
    auto* terrain = Create("land")->AddComponent<Terrain>();
    terrain->SetHeightmap(Heightmap::Create(3, 3));
    for (const float sample : {0.25f, 0.5f})
    {
        terrain->GetHeightmap()->SetSample(1, 1, sample);
        EXPECT_EQ(terrain->GetHeightAt({}), sample * 32);
    }
    EXPECT_FALSE(terrain->GetHeightmap()->SetSample(3, 0, 1));
    EXPECT_THAT(log.Take(), HasSubstr("no sample at (3, 0)"));

    const AssetRef<Mesh> mesh = Mesh::Create({.positions = {{0, 0, 0}, {0, 1, 0}, {1, 0, 0}}, .indices = {0, 1, 2}});
    MeshGeometry geometry = mesh->GetGeometry();
    geometry.positions[1] = {0, 0, 1};
    mesh->SetGeometry(geometry);
    mesh->RecalculateNormals();
    EXPECT_THAT(mesh->GetGeometry().normals[0], IsNear(Vec3::Up));

    EXPECT_NEAR(Texture::CreateHdr(1, 1, {4, 0, 0})->GetPixel(0, 0).r, 4, 0.01f);
}

TEST_F(AssetChanges, AnAssetOfTheWrongKindSaysWhatWasMeant)
{
    folder.Write("bricks.png", "");
    EXPECT_TRUE(AssetRef<Material>("bricks.png")->IsPlaceholder());
    EXPECT_THAT(log.Take(), HasSubstr("it is a picture"));
    EXPECT_TRUE(AssetRef<Model>("Cube")->IsPlaceholder());
    EXPECT_THAT(log.Take(), HasSubstr(R"(write mesh="Cube")"));
}

} // namespace tenon::test
