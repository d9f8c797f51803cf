#include "AssetTest.h"
#include "PictureFiles.h"

namespace tenon::test
{
namespace
{

struct Obj : AssetTest
{
    /// A square that faces +Z, from the origin to (2, 1, 0).
    AssetRef<Model> Import(const std::string& material)
    {
        Restart();
        folder.Write("a.mtl", "newmtl Paint\n" + material + "\n");
        folder.Write("a.obj", "mtllib a.mtl\no Board\nv 0 0 0\nv 2 0 0\nv 2 1 0\nv 0 1 0\n"
                              "vt 0 0\nvt 1 0\nvt 1 1\nvt 0 1\nusemtl Paint\nf 1/1 2/2 3/3 4/4\n");
        return "a.obj";
    }

    Material& ImportMaterial(const std::string& material) { return *Import(material)->GetMaterial(0); }
};

struct Fbx : AssetTest
{
    /// A triangle with its corners at the origin, 200 along X and 100 along Z, in the node "Fin".
    AssetRef<Model> Import(const std::string& settings, const std::string& node, const std::string& material = {})
    {
        Restart();
        folder.Write("a.fbx", fmt::format(R"(; FBX 7.4.0 project file
FBXHeaderExtension:  {{
    FBXVersion: 7400
}}
GlobalSettings:  {{
    Properties70:  {{
{}
    }}
}}
Objects:  {{
    Geometry: 1, "Geometry::Fin", "Mesh" {{
        Vertices: *9 {{
            a: 0,0,0,200,0,0,0,0,100
        }}
        PolygonVertexIndex: *3 {{
            a: 0,1,-3
        }}
        LayerElementMaterial: 0 {{
            MappingInformationType: "AllSame"
            ReferenceInformationType: "IndexToDirect"
            Materials: *1 {{
                a: 0
            }}
        }}
        Layer: 0 {{
            LayerElement:  {{
                Type: "LayerElementMaterial"
                TypedIndex: 0
            }}
        }}
    }}
    Model: 2, "Model::Fin", "Mesh" {{
        Properties70:  {{
{}
        }}
    }}
    Material: 3, "Material::Skin", "" {{
        ShadingModel: "phong"
        Properties70:  {{
{}
        }}
    }}
}}
Connections:  {{
    C: "OO",2,0
    C: "OO",1,2
    C: "OO",3,2
}}
)",
                                          settings, node, material));
        return "a.fbx";
    }

    static std::string Property(const std::string& name, const std::string& type, const std::string& value)
    {
        return fmt::format("P: \"{}\", \"{}\", \"\", \"\",{}\n", name, type, value);
    }
};

TEST_F(Obj, FacesTheSameWayAsGltfAndIsWelded)
{
    const AssetRef<Model> model = Import("");
    const MeshData& mesh = *DataOf(model->GetMesh(0));
    EXPECT_EQ(mesh.vertices.size(), 4U);
    EXPECT_EQ(mesh.indices.size(), 6U);
    for (const Vertex& vertex : mesh.vertices)
    {
        EXPECT_THAT(vertex.position, IsNear(Vec3{-2 * vertex.uv.x, 1 - vertex.uv.y, 0}));
        EXPECT_THAT(vertex.normal, IsNear(Vec3::Forward));
    }
    ASSERT_EQ(DataOf(model).nodes.size(), 1U);
    EXPECT_EQ(DataOf(model).nodes[0].name, "Board");
}

TEST_F(Obj, PhongBecomesMetallicRoughness)
{
    const Material& glass = ImportMaterial("Kd 0.5 0.25 1\nNs 250\nd 0.5\nKe 0 4 0");
    EXPECT_EQ(glass.GetBaseColor(), Color(0.5f, 0.25f, 1, 0.5f));
    EXPECT_EQ(glass.GetBlendMode(), BlendMode::Transparent);
    EXPECT_FLOAT_EQ(glass.GetRoughness(), 0.5f);
    EXPECT_EQ(glass.GetMetallic(), 0);
    EXPECT_TRUE(glass.GetEmissiveColor() == Color::Green && glass.GetEmissiveIntensity() == 4);

    const Material& steel = ImportMaterial("Pr 0.25\nPm 1\nTr 0");
    EXPECT_TRUE(steel.GetRoughness() == 0.25f && steel.GetMetallic() == 1 && steel.GetBlendMode() == BlendMode::Opaque);
}

TEST_F(Obj, SeparateMapsAreJoined)
{
    folder.Write("leaf.png", MakePng(Color::Green));
    folder.Write("mask.png", MakePicture("png", 4, 4, [](int x, int) { return x < 2 ? Color::Black : Color::White; }));
    folder.Write("rough.png", MakePng({0.2f, 0.2f, 0.2f}));
    const Material& leaf = ImportMaterial("Kd 0 0 0\nmap_Kd C:\\art\\Leaf.png\nmap_d mask.png\nmap_Pr rough.png");
    EXPECT_TRUE(leaf.GetBlendMode() == BlendMode::Cutout && leaf.GetBaseColor() == Color::White);
    EXPECT_EQ(leaf.GetBaseColorTexture()->GetPixel(1, 3), Color(0, 1, 0, 0));
    EXPECT_EQ(leaf.GetBaseColorTexture()->GetPixel(2, 3), Color(0, 1, 0, 1));
    EXPECT_FLOAT_EQ(leaf.GetMetallicRoughnessTexture()->GetPixel(0, 0).g * leaf.GetRoughness(), 0.2f);
    EXPECT_EQ(leaf.GetMetallic(), 0);
}

TEST_F(Obj, ABumpMapIsHeightsOrNormalsByItsLook)
{
    folder.Write("normals.png", MakePng({0.5f, 0.5f, 1}));
    const Material& mapped = ImportMaterial("map_Bump -bm 0.5 normals.png");
    EXPECT_EQ(mapped.GetNormalTexture().GetPath(), "normals.png");
    EXPECT_EQ(mapped.GetNormalStrength(), 0.5f);

    // It rises towards the right and the bottom, so its normals lean left and up.
    folder.Write("step.png",
                 MakePicture("png", 64, 64, [](int x, int y) { return x + y < 64 ? Color::Black : Color::White; }));
    const Color slope = ImportMaterial("bump step.png").GetNormalTexture()->GetPixel(32, 32);
    EXPECT_TRUE(slope.r < 0.45f && slope.g > 0.55f && slope.b > 0.9f) << ToString(slope);
}

TEST_F(Obj, AMissingMaterialLibraryLeavesThePlainShape)
{
    const AssetRef<Model> model = Import("");
    std::filesystem::remove(folder / "a.mtl");
    EXPECT_EQ(model->GetMesh(0)->GetTriangleCount(), 2U);
    EXPECT_THAT(TakeLine(), HasSubstr("a.obj: warning: its materials are plain, because 'a.mtl' is missing"));
}

TEST_F(Obj, ALibraryUnderAnotherNameIsFoundByTheModelsStem)
{
    const AssetRef<Model> model = Import("Kd 1 0 0");
    folder.Write("a.obj", folder.Read("a.obj").replace(7, 1, "renamed"));
    EXPECT_EQ(model->GetMaterial(0)->GetBaseColor(), Color::Red);
}

TEST_F(Obj, VertexColoursWithNoMaterialShowAsTheyAre)
{
    folder.Write("scan.obj", "v 0 0 0 1 0 0\nv 1 0 0 1 0 0\nv 0 1 0 1 0 0\nf 1 2 3\n");
    const AssetRef<Model> scan = "scan.obj";
    EXPECT_THAT(scan->GetMesh(0)->GetGeometry().colors, testing::Each(Color::Red));
    EXPECT_EQ(scan->GetMaterial(0)->GetBaseColor(), Color::White);
}

TEST_F(Obj, NonsenseIsRefused)
{
    for (const char* text :
         {"", "This is a letter, and no model at all.\n", "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 2000000000\n"})
    {
        Restart();
        folder.Write("bad.obj", text);
        EXPECT_THAT(RefusalOf(AssetRef<Model>("bad.obj")), HasSubstr("the model 'bad.obj' cannot be used")) << text;
    }
}

TEST_F(Fbx, CentimetresBecomeMetres)
{
    EXPECT_THAT(Import("", "")->GetBounds().GetSize(), IsNear(Vec3{2, 0, 1}));
    EXPECT_THAT(Import(Property("UnitScaleFactor", "double", "2.54"), "")->GetBounds().GetSize(),
                IsNear(Vec3{5.08f, 0, 2.54f}));
}

TEST_F(Fbx, AFileWithZUpStandsUpright)
{
    const AssetRef<Model> model = Import(Property("UpAxis", "int", "2") + Property("FrontAxis", "int", "1") +
                                             Property("FrontAxisSign", "int", "-1"),
                                         Property("Lcl Translation", "Lcl Translation", "0,-300,0"));
    EXPECT_THAT(model->GetBounds().min, IsNear(Vec3{-2, 0, 3}));
    EXPECT_THAT(model->GetBounds().max, IsNear(Vec3{0, 1, 3}));
    EXPECT_THAT(model->GetMesh(0)->GetGeometry().normals[0], IsNear(Vec3::Forward));
}

TEST_F(Fbx, PivotsAreFoldedIntoTheirNode)
{
    const AssetRef<Model> model = Import("", Property("GeometricTranslation", "Vector3D", "0,100,0") +
                                                 Property("ScalingPivot", "Vector3D", "200,0,0") +
                                                 Property("Lcl Scaling", "Lcl Scaling", "2,2,2"));
    ASSERT_EQ(DataOf(model).nodes.size(), 1U);
    EXPECT_EQ(DataOf(model).nodes[0].name, "Fin");
    EXPECT_THAT(model->GetBounds().min, IsNear(Vec3{-2, 2, 0}));
    EXPECT_THAT(model->GetBounds().max, IsNear(Vec3{2, 2, 2}));
}

TEST_F(Fbx, ItsColoursAreLinearAndItsOpacityCounts)
{
    const Material& skin =
        *Import("", "",
                Property("DiffuseColor", "Color", "0.214,1,0") + Property("Opacity", "double", "0.5") +
                    Property("ShininessExponent", "Number", "25"))
             ->GetMaterial(0);
    EXPECT_THAT(Rgb(skin.GetBaseColor()), IsNear(Vec3{0.5f, 1, 0}, 1e-3f));
    EXPECT_TRUE(skin.GetBlendMode() == BlendMode::Transparent && skin.GetBaseColor().a == 0.5f);
    EXPECT_FLOAT_EQ(skin.GetRoughness(), 0.5f);
}

} // namespace
} // namespace tenon::test
