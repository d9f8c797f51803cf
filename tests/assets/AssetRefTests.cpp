#include "AssetTest.h"
#include "GltfFile.h"
#include "ThrowsError.h"

#include <tenon/scene/Lifetime.h>
#include <tenon/scene/MonoBehaviour.h>

#include <unordered_set>

namespace tenon::test
{
namespace
{

using AssetRefs = AssetTest;

struct Holder : MonoBehaviour
{
    static void Reflect(TypeBuilder<Holder>& type)
    {
        type.Field("mesh", &Holder::mesh);
        type.Field("material", &Holder::material);
        type.Field("model", &Holder::model);
    }

    AssetRef<Mesh> mesh;
    AssetRef<Material> material;
    AssetRef<Model> model;
};

REGISTER_SCRIPT(Holder, "Holder");

struct Sharer : MonoBehaviour
{
    static void Reflect(TypeBuilder<Sharer>& type) { type.Parallel(); }

    void Update() override
    {
        copies.assign(50, shared);
        loaded = AssetRef<Mesh>("Sphere").Get();
        missing = AssetRef<Texture>("absent.png").Get();
    }

    AssetRef<Mesh> shared;
    std::vector<AssetRef<Mesh>> copies;
    Mesh* loaded = nullptr;
    Texture* missing = nullptr;
};

REGISTER_SCRIPT(Sharer, "Sharer");

Holder& HolderOn(const std::string& name)
{
    return *GameObject::Find(name)->GetComponent<Holder>();
}

TEST_F(AssetRefs, AreSmallAndCompareByPath)
{
    static_assert(sizeof(AssetRef<Mesh>) == sizeof(void*));
    const AssetRef<Mesh> cube = std::string("Cube");
    EXPECT_EQ(cube, "Cube");
    EXPECT_NE(cube, "Sphere");
    EXPECT_EQ(cube.GetPath(), "Cube");
    EXPECT_EQ((std::unordered_set<AssetRef<Mesh>>{cube, "Cube", "Quad", {}, ""}.size()), 3U);
    EXPECT_EQ(cube->GetName(), "Cube");
    EXPECT_FALSE(cube->IsPlaceholder());
}

TEST_F(AssetRefs, AnEmptyOneGivesNullAndCannotBeFollowed)
{
    const AssetRef<Model> none = "";
    EXPECT_TRUE(none.IsEmpty());
    EXPECT_EQ(none.Get(), nullptr);
    EXPECT_THAT([&] { none->GetBounds(); }, ThrowsErrorWith("names no model"));
}

TEST_F(AssetRefs, EverySpellingOfAPathGivesOneAssetInEachWorld)
{
    folder.Write("assets/a.material", R"(<Material version="1"/>)");
    const AssetRef<Material> material = "assets/a.material";
    EXPECT_EQ(material.Get(), AssetRef<Material>("./assets/../assets\\a.material").Get());
    material->SetMetallic(1);
    {
        const World other(EngineMode::Play, folder.GetPath().string());
        EXPECT_EQ(material->GetMetallic(), 0);
    }
    EXPECT_EQ(material->GetMetallic(), 1);
}

TEST_F(AssetRefs, AnAssetMadeAtRunTimeGoesWithItsLastReferenceAndIsCloned)
{
    auto* holder = GameObject::Create("a")->AddComponent<Holder>();
    holder->mesh = Mesh::Create();
    EXPECT_FALSE(holder->mesh.IsEmpty());
    EXPECT_NE(holder->mesh, Mesh::Create());
    const std::weak_ptr<const MeshData> data = DataOf(holder->mesh);
    Holder* copy = Instantiate(holder);
    EXPECT_EQ(copy->mesh, holder->mesh);

    holder->mesh = "Cube";
    EXPECT_FALSE(data.expired());
    Destroy(copy->GetGameObject());
    world->Tick(0.01);
    EXPECT_TRUE(data.expired());
}

TEST_F(AssetRefs, SavingAnAssetMadeAtRunTimeWarnsAndKeepsTheFilesValue)
{
    ASSERT_TRUE(Open(R"(<GameObject name="a"><Script type="Holder" mesh="Cube"/></GameObject>)"));
    HolderOn("a").mesh = Mesh::Create();
    ASSERT_TRUE(SceneManager::SaveScene((folder / "saved.xml").string()));
    EXPECT_THAT(TakeLine(), HasSubstr("warning: 'a': Holder.mesh holds a mesh that was made at run time"));
    EXPECT_THAT(folder.Read("saved.xml"), HasSubstr(R"(<Script type="Holder" mesh="Cube"/>)"));
}

TEST_F(AssetRefs, ParallelScriptsCopyAndLoadThem)
{
    world->SetThreadCount(4);
    AssetRef<Mesh> shared = Mesh::Create();
    const std::weak_ptr<const MeshData> data = DataOf(shared);
    std::vector<Sharer*> sharers(3000);
    for (Sharer*& sharer : sharers)
        (sharer = GameObject::Create("s")->AddComponent<Sharer>())->shared = shared;
    world->Tick(0.01);
    world->Tick(0.01);
    EXPECT_THAT(TakeLine(), HasSubstr("a script: the texture 'absent.png' is missing"));
    for (const Sharer* sharer : sharers)
        ASSERT_TRUE(sharer->loaded == AssetRef<Mesh>("Sphere").Get() && sharer->missing == sharers[0]->missing);

    Restart();
    EXPECT_FALSE(data.expired());
    shared = {};
    EXPECT_TRUE(data.expired());
}

TEST_F(AssetRefs, AMissingFileIsReportedOnceWhereTheSceneNamesIt)
{
    const std::string scene =
        "<GameObject name='a'><Script type='Holder' model='gone.glb' mesh='gone.glb#x'/></GameObject>";
    ASSERT_TRUE(Open(scene));
    EXPECT_THAT(TakeLine(), HasSubstr("main.xml:2: warning: 'a': Holder.mesh: the model 'gone.glb' is missing"));
    ASSERT_TRUE(Open(scene));

    const AssetRef<Model> model = HolderOn("a").model;
    EXPECT_TRUE(model->IsPlaceholder());
    EXPECT_TRUE(HolderOn("a").mesh->IsPlaceholder());
    ASSERT_EQ(DataOf(model).parts.size(), 1U);
    EXPECT_EQ(model->GetBounds(), Bounds::Around(Vec3::Zero, Vec3::One));
    EXPECT_EQ(DataOf(model->GetMesh(0)), DataOf(AssetRef<Mesh>("Cube")));
    EXPECT_TRUE(DataOf(model->GetMaterial(0)).placeholder);
}

TEST_F(AssetRefs, ACorruptFileIsNotOpenedUntilUsedAndThenNamesItsLine)
{
    folder.Write("bad.glb", "glTF, but no more");
    ASSERT_TRUE(
        Open("\n<GameObject name='a'><Script type='Holder' model='bad.glb' material='bad.glb#m'/></GameObject>"));
    world->Tick(0.01);
    EXPECT_EQ(log.Take(), "");
    EXPECT_THAT(
        RefusalOf(HolderOn("a").model),
        HasSubstr("main.xml:3: warning: 'a': Holder.model: the model 'bad.glb' cannot be used: the file is cut"));
    EXPECT_TRUE(HolderOn("a").material->IsPlaceholder());
}

TEST_F(AssetRefs, APathSetByAScriptIsBlamedOnTheComponentThatUsesIt)
{
    folder.Write("Rock.obj", "");
    const auto* holder = GameObject::Create("a")->AddComponent<Holder>();
    EXPECT_TRUE(detail::UseAsset(AssetRef<Model>("rock.obj"), *holder)->IsPlaceholder());
    EXPECT_EQ(TakeLine(), "warning: 'a': Holder: the model 'rock.obj' is missing (did you mean 'Rock.obj'?); a "
                          "placeholder is used\n");
}

TEST_F(AssetRefs, MaterialsAndModelsAreFoundByStem)
{
    folder.Write("assets/deep/Stone.material", R"(<Material version="1" metallic="1"/>)");
    folder.Write(".hidden/Moss.material", R"(<Material version="1"/>)");
    folder.Write("assets/Stone.fbx", "loses to the glTF");
    GltfFile().Write(folder, "assets/models/Stone.glb");
    ASSERT_TRUE(Open("<GameObject name='a'><Script type='Holder' model='Stone' material='Stone'/></GameObject>"));
    EXPECT_EQ(HolderOn("a").material->GetMetallic(), 1);
    EXPECT_EQ(HolderOn("a").model.Get(), AssetRef<Model>("assets/models/Stone.glb").Get());
    EXPECT_EQ(HolderOn("a").model.GetPath(), "Stone");
    EXPECT_THAT(RefusalOf(AssetRef<Material>("Moss")), HasSubstr("the material 'Moss' is missing"));
}

} // namespace
} // namespace tenon::test
