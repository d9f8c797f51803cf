#include "AssetTest.h"
#include "Files.h"
#include "GltfFile.h"
#include "MeshMath.h"

namespace tenon::test
{
namespace
{

namespace fs = std::filesystem;

struct SampleModels : AssetTest
{
    void SetUp() override
    {
        if (!exists(models))
            GTEST_SKIP() << "the sample models are not at " << models;
    }

    fs::path models = SampleDataFolder() / "models";
};

/// Reads a glTF's vertices by the specification alone, and places them in its own right-handed space.
class RawGltf
{
public:
    explicit RawGltf(const fs::path& file)
    {
        const std::string bytes = ReadFile(file);
        const bool isBinary = file.extension() == ".glb";
        const std::size_t length = isBinary ? *reinterpret_cast<const std::uint32_t*>(&bytes[12]) : bytes.size();
        _json = Json::parse(bytes.substr(isBinary ? 20 : 0, length));
        _buffer =
            isBinary ? bytes.substr(28 + length) : ReadFile(file.parent_path() / _json["buffers"][0].value("uri", ""));
        for (const std::size_t root : _json["scenes"][0]["nodes"])
            Place(_json["nodes"][root], {});
    }

    std::vector<Vertex> vertices;

private:
    template <class Value>
    std::vector<Value> Read(std::size_t index)
    {
        const Json& accessor = _json["accessors"][index];
        const Json& view = _json["bufferViews"][accessor["bufferView"].get<std::size_t>()];
        const std::size_t start = view.value("byteOffset", 0U) + accessor.value("byteOffset", 0U);
        std::vector<Value> values(accessor["count"].get<std::size_t>());
        for (std::size_t i = 0; i < values.size(); ++i)
            std::memcpy(&values[i], &_buffer[start + i * view.value("byteStride", sizeof(Value))], sizeof(Value));
        return values;
    }

    void Place(const Json& node, const Matrix3x4& parent)
    {
        const auto t = node.value("translation", std::array<float, 3>{});
        const auto r = node.value("rotation", std::array<float, 4>{0, 0, 0, 1});
        const auto s = node.value("scale", std::array<float, 3>{1, 1, 1});
        const Matrix3x4 matrix =
            parent * Matrix3x4::Compose(std::bit_cast<Vec3>(t), std::bit_cast<Quat>(r), std::bit_cast<Vec3>(s));
        if (node.contains("mesh"))
        {
            const Json attributes = _json["meshes"][node["mesh"].get<std::size_t>()]["primitives"][0]["attributes"];
            const auto positions = Read<Vec3>(attributes["POSITION"]);
            const auto normals = Read<Vec3>(attributes["NORMAL"]);
            const auto uvs = Read<Vec2>(attributes["TEXCOORD_0"]);
            for (std::size_t i = 0; i < positions.size(); ++i)
                vertices.push_back(
                    {matrix.TransformPoint(positions[i]), TransformNormal(matrix, normals[i]), uvs[i], {}, {}});
        }
        for (const std::size_t child : node.value("children", Json::array()))
            Place(_json["nodes"][child], matrix);
    }

    Json _json;
    std::string _buffer;
};

/// How many of `wanted` have nothing like them in `found`.
std::size_t CountUnmatched(const std::vector<Vertex>& wanted, std::vector<Vertex> found, bool comparesNormals = true)
{
    constexpr float Tolerance = 1e-4f;
    const auto heightOf = [](const Vertex& vertex) { return vertex.position.y; };
    std::ranges::sort(found, {}, heightOf);
    const auto isUnmatched = [&](const Vertex& a)
    {
        const auto isLike = [&](const Vertex& b)
        {
            return Vec3::Distance(a.position, b.position) < Tolerance && Vec2::Distance(a.uv, b.uv) < Tolerance &&
                   (!comparesNormals || Vec3::Distance(a.normal, b.normal) < 0.01f);
        };
        return std::none_of(std::ranges::lower_bound(found, a.position.y - Tolerance, {}, heightOf),
                            std::ranges::upper_bound(found, a.position.y + Tolerance, {}, heightOf), isLike);
    };
    return static_cast<std::size_t>(std::ranges::count_if(wanted, isUnmatched));
}

/// Positive if the fronts of its triangles face outward.
float VolumeOf(const MeshData& mesh)
{
    float volume = 0;
    const auto corner = [&](std::size_t index) { return mesh.vertices[mesh.indices[index]].position; };
    for (std::size_t i = 0; i < mesh.indices.size(); i += 3)
        volume += Vec3::Dot(corner(i), Vec3::Cross(corner(i + 1), corner(i + 2))) / 6;
    return volume;
}

TEST_F(SampleModels, EachHasTheVerticesOfItsGltfAndATexture)
{
    int count = 0;
    for (const fs::path& file : fs::recursive_directory_iterator(models))
    {
        if (file.extension() != ".glb" && file.extension() != ".gltf" && file.extension() != ".fbx")
            continue;
        ++count;
        std::vector<Vertex> expected =
            RawGltf(file.extension() == ".fbx" ? fs::path(file).replace_extension(".gltf") : file).vertices;
        for (Vertex& vertex : expected)
        {
            vertex.position.x *= -1;
            vertex.normal.x *= -1;
        }
        const MeshData& mesh = *DataOf(AssetRef<Mesh>(file.string()));
        EXPECT_EQ(CountUnmatched(expected, mesh.vertices, false), 0U) << file;
        EXPECT_EQ(CountUnmatched(mesh.vertices, expected, false), 0U) << file;
        // The sword's two files themselves disagree on ten normals.
        EXPECT_EQ(CountUnmatched(expected, mesh.vertices), file.extension() == ".fbx" ? 10U : 0U) << file;
        EXPECT_GT(VolumeOf(mesh), 0) << file;

        const AssetRef<Model> model = file.string();
        EXPECT_THAT(model->GetBounds().GetSize(), IsNear(BoundsOf(expected).GetSize(), 1e-4f)) << file;
        for (const ModelData::Part& part : DataOf(model).parts)
            EXPECT_NE(DataOf(model->GetMaterial(part.material)).baseColorTexture, nullptr) << file;
    }
    EXPECT_EQ(count, 11);
}

TEST_F(SampleModels, TheKnightFacesForwardWithHisSwordOnHisRight)
{
    const AssetRef<Model> knight = (models / "knight/Knight.glb").string();
    const ModelData& data = DataOf(knight);
    std::map<std::string, Vec3> centers;
    for (const ModelData::Part& part : data.parts)
        centers[data.nodes[part.node].name] =
            knight->GetMesh(part.mesh)->GetBounds().Transformed(part.matrix).GetCenter();
    EXPECT_GT(centers.at("1H_Sword").x, 0.5f);
    EXPECT_LT(centers.at("Knight_Cape").z, -0.1f);
    EXPECT_GT(centers.at("Knight_Head").y, centers.at("Knight_Body").y);
}

TEST_F(SampleModels, TheFbxSwordLooksLikeTheGltfOneAndSharesItsTexture)
{
    const auto materialOf = [&](const char* file)
    { return DataOf(AssetRef<Model>((models / file).string())->GetMaterial(0)); };
    const MaterialData gltf = materialOf("knight/sword_1handed.gltf");
    const MaterialData fbx = materialOf("knight/sword_1handed.fbx");
    EXPECT_EQ(fbx.baseColorTexture, gltf.baseColorTexture);
    EXPECT_EQ(fbx.baseColor, gltf.baseColor);
    EXPECT_EQ(fbx.emissiveColor, gltf.emissiveColor);
    EXPECT_EQ(fbx.blend, gltf.blend);
    EXPECT_EQ(fbx.metallic, gltf.metallic);
    EXPECT_NEAR(fbx.roughness, gltf.roughness, 0.01);
}

} // namespace
} // namespace tenon::test
