#include "AssetTest.h"
#include "GltfFile.h"
#include "PictureFiles.h"

#include <random>

namespace tenon::test
{
namespace
{

struct Gltf : AssetTest
{
    AssetRef<Model> Import(const std::string& name = "models/a.glb")
    {
        Restart();
        file.Write(folder, name);
        return name;
    }

    const MaterialData& ImportMaterial(const char* json)
    {
        file.Material() = Json::parse(json);
        return DataOf(Import()->GetMaterial(0));
    }

    Vertex VertexAt(const Vec3& position)
    {
        for (const Vertex& vertex : DataOf(Import()->GetMesh(0))->vertices)
            if (Vec3::Distance(vertex.position, position) < 1e-5f)
                return vertex;
        ADD_FAILURE() << "no vertex at " << ToString(position);
        return {};
    }

    GltfFile file;
};

TEST_F(Gltf, KeepsItsFrontAndItsTextureUnmirrored)
{
    // Seen from the front, which is +Z, Tenon's +X is on the left.
    for (const bool hasTangents : {false, true})
    {
        if (hasTangents)
            file.Attributes()["TANGENT"] = file.AddFloats("VEC4", {1, 0, 0, 1, 1, 0, 0, 1, 1, 0, 0, 1});
        const Vertex right = VertexAt({-2, 0, 0});
        EXPECT_EQ(right.uv, Vec2(1, 1));
        EXPECT_THAT(right.normal, IsNear(Vec3::Forward));
        EXPECT_THAT(right.tangent.Xyz(), IsNear(Vec3::Left));
        EXPECT_THAT(Vec3::Cross(right.normal, right.tangent.Xyz()) * right.tangent.w, IsNear(Vec3::Up));
    }
    MeshGeometry geometry = Import("b.gltf")->GetMesh(0)->GetGeometry();
    geometry.normals.clear();
    EXPECT_THAT(Mesh::Create(geometry)->GetGeometry().normals[0], IsNear(Vec3::Forward)) << "it runs anticlockwise";
}

TEST_F(Gltf, KeepsItsHierarchyAndSharesMeshes)
{
    file.json["scenes"][0]["nodes"] = {0, 2};
    file.json["nodes"] = Json::parse(R"([
        {"name": "Mast", "translation": [1, 2, 3], "rotation": [0, 0.70710678, 0, 0.70710678], "children": [1]},
        {"name": "Sail", "mesh": 0, "scale": [2, 2, 2]}, {"name": "Spare", "mesh": 0, "scale": [-1, 1, 1]}])");
    const AssetRef<Model> model = Import();
    const ModelData& data = DataOf(model);
    ASSERT_EQ(data.nodes.size(), 3U);
    EXPECT_THAT((std::vector{data.nodes[0].parent, data.nodes[1].parent, data.nodes[2].parent}),
                testing::ElementsAre(-1, 0, -1));
    EXPECT_EQ(data.nodes[1].name, "Sail");
    EXPECT_THAT(data.nodes[0].position, IsNear(Vec3{-1, 2, 3}));
    EXPECT_THAT(data.nodes[0].rotation.ToEuler(), IsNear(Vec3{0, -90, 0}, 1e-3f));
    ASSERT_EQ(data.parts.size(), 2U);
    EXPECT_EQ(model->GetMeshCount(), 1U);
    EXPECT_THAT(data.parts[0].matrix.TransformPoint({-2, 0, 0}), IsNear(Vec3{-1, 2, -1}));
    EXPECT_THAT(model->GetBounds().min, IsNear(Vec3{-1, 0, -1}));
    EXPECT_THAT(model->GetBounds().max, IsNear(Vec3{2, 4, 3}));

    MeshGeometry joined = AssetRef<Mesh>("models/a.glb")->GetGeometry();
    const std::vector<Vec3> normals = std::exchange(joined.normals, {});
    ASSERT_EQ(normals.size(), 6U);
    EXPECT_THAT(Mesh::Create(joined)->GetGeometry().normals[5], IsNear(normals[5]))
        << "the mirrored part is inside out";
}

TEST_F(Gltf, ItsPartsAreNamedAfterAHash)
{
    file.Material()["name"] = "Material #25";
    const AssetRef<Model> model = Import("c# models/a.glb");
    EXPECT_EQ(model->GetMesh(0).GetPath(), "c# models/a.glb#Cloth");
    EXPECT_EQ(model->GetMaterial(0)->GetName(), "Material #25");
    for (const std::string part : {"Sail", "0"})
        EXPECT_EQ(DataOf(AssetRef<Mesh>("c# models/a.glb#" + part)), DataOf(model->GetMesh(0)));
    EXPECT_THAT(RefusalOf(AssetRef<Mesh>("c# models/a.glb#Clot")), HasSubstr("no mesh 'Clot' (did you mean 'Cloth'?)"));
    EXPECT_TRUE(model->GetMesh(1).IsEmpty());
    EXPECT_THAT(TakeLine(), HasSubstr("has no mesh 1: it has 1"));
}

TEST_F(Gltf, FactorsAreLinearAndKeepTheirStrength)
{
    const MaterialData& data = ImportMaterial(R"({"alphaMode": "BLEND", "doubleSided": true,
        "pbrMetallicRoughness": {"baseColorFactor": [0.214, 1, 0, 0.25], "metallicFactor": 0.75, "roughnessFactor": 0},
        "emissiveFactor": [1, 0.5, 0], "extensions": {"KHR_materials_emissive_strength": {"emissiveStrength": 8}}})");
    EXPECT_THAT(Rgb(data.baseColor), IsNear(Vec3{0.5f, 1, 0}, 1e-3f));
    EXPECT_THAT((std::vector{data.baseColor.a, data.metallic, data.roughness}), testing::ElementsAre(0.25f, 0.75f, 0));
    EXPECT_THAT(data.emissiveColor.ToLinear() * data.emissiveIntensity, IsNear(Vec3{8, 4, 0}, 1e-3f));
    EXPECT_TRUE(data.blend == BlendMode::Transparent && data.doubleSided && !data.unlit);

    file.json["extensionsUsed"] = {"KHR_materials_unlit"};
    const MaterialData& cutout =
        ImportMaterial(R"({"alphaMode": "MASK", "alphaCutoff": 0.25, "extensions": {"KHR_materials_unlit": {}}})");
    EXPECT_TRUE(cutout.blend == BlendMode::Cutout && cutout.alphaCutoff == 0.25f && cutout.unlit &&
                !cutout.doubleSided);
}

TEST_F(Gltf, EachTextureReachesItsPlaceFromInsideOrBeside)
{
    const auto picture = [](int width) { return MakePicture("png", width, 1, [](int, int) { return Color::White; }); };
    for (int width = 1; width <= 4; ++width)
        file.AddTexture({{"bufferView", file.AddView(picture(width))}, {"mimeType", "image/png"}});
    file.AddTexture({{"uri", "maps/soft%20glow.png"}});
    folder.Write("models/maps/soft glow.png", picture(5));
    file.json["samplers"] = Json::parse(R"([{"magFilter": 9728, "wrapS": 33071, "wrapT": 33071}])");
    file.json["textures"][0]["sampler"] = 0;
    const MaterialData& data = ImportMaterial(R"({"normalTexture": {"index": 2, "scale": 0.5},
        "pbrMetallicRoughness": {"baseColorTexture": {"index": 0}, "metallicRoughnessTexture": {"index": 1}},
        "occlusionTexture": {"index": 3}, "emissiveTexture": {"index": 4}})");
    for (unsigned width = 1;
         const SharedTexture& texture : {data.baseColorTexture, data.metallicRoughnessTexture, data.normalTexture,
                                         data.occlusionTexture, data.emissiveTexture})
        EXPECT_EQ(texture ? texture->width : 0, width++);
    EXPECT_TRUE(data.normalStrength == 0.5f && data.wrap == TextureWrap::Clamp &&
                data.filter == TextureFilter::Nearest);
    EXPECT_EQ(data.emissiveTexture, DataOf(AssetRef<Texture>("models/maps/soft glow.png")));
}

TEST_F(Gltf, ATextureTransformTilesOrIsBakedIfItTurns)
{
    folder.Write("models/t.png", MakePng(Color::Red));
    file.AddTexture({{"uri", "t.png"}});
    file.json["extensionsUsed"] = {"KHR_texture_transform"};
    const MaterialData& data = ImportMaterial(R"({"pbrMetallicRoughness": {"baseColorTexture": {"index": 0,
        "extensions": {"KHR_texture_transform": {"offset": [0.25, 0.5], "scale": [2, 3]}}}}})");
    EXPECT_EQ(data.tiling, Vec2(2, 3));
    EXPECT_EQ(data.offset, Vec2(0.25f, 0.5f));

    file.Material()["pbrMetallicRoughness"]["baseColorTexture"]["extensions"]["KHR_texture_transform"]["rotation"] =
        Mathf::Pi / 2;
    EXPECT_LT(Vec2::Distance(VertexAt({-2, 0, 0}).uv, {3.25f, -1.5f}), 1e-4f);
    EXPECT_EQ(Import()->GetMaterial(0)->GetTiling(), Vec2::One);
}

TEST_F(Gltf, VertexColoursAreLinearAndAbsentNormalsAreFlat)
{
    file.Attributes()["COLOR_0"] = file.AddFloats("VEC3", {0.2159f, 1, 0, 0, 0, 0, 0, 0, 0});
    file.Attributes().erase("NORMAL");
    const Vertex origin = VertexAt(Vec3::Zero);
    EXPECT_EQ(origin.color, (PackedColor{128, 255, 0, 255}));
    EXPECT_THAT(origin.normal, IsNear(Vec3::Forward));
}

TEST_F(Gltf, ASkinStandsWhereItsBonesPutIt)
{
    file.json["scenes"][0]["nodes"] = {0, 1};
    file.json["nodes"] = Json::parse(R"([{"mesh": 0, "skin": 0, "translation": [50, 0, 0]},
        {"name": "Bone", "children": [2], "translation": [0, 0, 1]}, {"name": "Bone", "translation": [0, 5, 0]}])");
    const std::vector<float> bound{1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0,  0, 1,
                                   1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, -1, 0, 1};
    file.json["skins"][0] = {{"joints", {1, 2}}, {"inverseBindMatrices", file.AddFloats("MAT4", bound)}};
    file.Attributes()["JOINTS_0"] = file.AddAccessor("VEC4", 5121, 3, std::string("\0\0\0\0\0\0\0\0\0\1\0\0", 12));
    file.Attributes()["WEIGHTS_0"] = file.AddFloats("VEC4", {1, 0, 0, 0, 1, 0, 0, 0, 0.5f, 0.5f, 0, 0});
    const Bounds bounds = Import()->GetBounds();
    EXPECT_THAT(bounds.min, IsNear(Vec3{-2, 0, 1}));
    EXPECT_THAT(bounds.max, IsNear(Vec3{0, 3, 1}));
}

TEST_F(Gltf, ATextureFromAnotherMachineIsFoundBesideTheModel)
{
    const std::map<std::string, std::string> places{{R"(C:\Users\kay\Art\One.PNG)", "models/one.png"},
                                                    {R"(TEXTURES\two.png)", "models/Textures/Two.png"},
                                                    {"/home/kay/three.png", "models/deep/er/three.png"},
                                                    {"../../elsewhere/four.png", "textures/four.png"},
                                                    {"../shared/five.png", "shared/five.png"}};
    file.AddTexture(Json::object());
    file.Material()["pbrMetallicRoughness"]["baseColorTexture"]["index"] = 0;
    for (const auto& [written, place] : places)
    {
        folder.Write(place, MakePng(Color::Red));
        file.json["images"][0]["uri"] = written;
        EXPECT_EQ(Import()->GetMaterial(0)->GetBaseColorTexture().GetPath(), place);
    }
    file.json["images"][0]["uri"] = R"(D:\lost.png)";
    EXPECT_TRUE(DataOf(Import()->GetMaterial(0)).placeholder);
    EXPECT_THAT(TakeLine(),
                HasSubstr("a.glb: warning: the material 'Canvas': the texture 'models/lost.png' is missing"));
}

TEST_F(Gltf, WhatCannotBeReadIsRefusedWithItsCause)
{
    const AssetRef<Model> model = Import("a.gltf");
    std::filesystem::remove(folder / "data.bin");
    EXPECT_THAT(RefusalOf(model), HasSubstr("it needs the file 'data.bin', which is missing"));
    folder.Write("b.gltf", "{\n\"asset\": ]");
    EXPECT_THAT(RefusalOf(AssetRef<Model>("b.gltf")), HasSubstr("line 2"));

    const std::map<std::string, std::pair<Json, std::string>> faults{
        {"/accessors/0/count", {4'000'000'000U, "cannot be used"}},
        {"/bufferViews/0/byteOffset", {1U << 30U, "cannot be used"}},
        {"/nodes/0/children", {Json::array({0}), "cannot be used"}},
        {"/nodes/0/scale", {Json::array({3e38, 1, 1}), "not finite"}},
        {"/accessors/0/componentType", {5122, "POSITION values are quantized"}},
        {"/extensionsRequired", {Json::array({"EXT_meshopt_compression"}), "needs the extension EXT_meshopt"}},
        {"/meshes/0/primitives/0/mode", {0, "it holds no triangles"}}};
    for (const auto& [place, fault] : faults)
    {
        file = {};
        file.json[Json::json_pointer(place)] = fault.first;
        EXPECT_THAT(RefusalOf(Import()), HasSubstr(fault.second)) << place;
    }
}

TEST_F(Gltf, RandomDamageGivesAModelOrOneWarning)
{
    Import("whole.glb");
    std::mt19937 random(1);
    for (int trial = 0; trial < 40; ++trial)
    {
        std::string bytes = folder.Read("whole.glb");
        char& byte = bytes[random() % bytes.size()];
        byte = std::isdigit(static_cast<unsigned char>(byte)) != 0 ? '9' : static_cast<char>(random());
        const AssetRef<Model> model = folder.Write(fmt::format("{}.glb", trial), bytes).string();
        const bool isPlaceholder = model->IsPlaceholder();
        EXPECT_EQ(std::ranges::count(log.Take(), '\n'), isPlaceholder ? 1 : 0) << trial;
        EXPECT_TRUE(std::isfinite(model->GetBounds().GetSize().x)) << trial;
    }
}

} // namespace
} // namespace tenon::test
