#include "BuiltinMeshes.h"
#include "MeshMath.h"
#include "NearVector.h"

#include <array>
#include <map>

namespace tenon::test
{
namespace
{

using Triangle = std::array<Vertex, 3>;

std::vector<Triangle> TrianglesOf(std::string_view name)
{
    const auto& [vertices, indices, bounds, influences] = *FindBuiltinMesh(name);
    std::vector<Triangle> triangles;
    for (std::size_t i = 0; i < indices.size(); i += 3)
        triangles.push_back(
            {vertices.at(indices.at(i)), vertices.at(indices.at(i + 1)), vertices.at(indices.at(i + 2))});
    return triangles;
}

/// Points to the side from which the corners run clockwise, and is as long as the triangle is large.
Vec3 AreaVector(const Triangle& corners)
{
    return Vec3::Cross(corners[1].position - corners[0].position, corners[2].position - corners[0].position) / 2;
}

TEST(BuiltinMeshes, AreFoundByExactNameAndShared)
{
    const auto names = GetBuiltinMeshNames();
    EXPECT_THAT(std::vector(names.begin(), names.end()),
                testing::ElementsAre("Cube", "Sphere", "Cylinder", "Quad", "Grid", "Plane", "Capsule"));
    EXPECT_EQ(FindBuiltinMesh("Cube"), FindBuiltinMesh("Cube"));
    EXPECT_EQ(FindBuiltinMesh("cube"), nullptr);
    EXPECT_EQ(FindBuiltinMesh(""), nullptr);
}

TEST(BuiltinMeshes, HaveTheirDocumentedBounds)
{
    const std::map<std::string, std::pair<Vec3, Vec3>> bounds{
        {"Cube", {{-0.5f, -0.5f, -0.5f}, {0.5f, 0.5f, 0.5f}}},
        {"Sphere", {{-0.5f, -0.5f, -0.5f}, {0.5f, 0.5f, 0.5f}}},
        {"Cylinder", {{-0.5f, -1.5f, -0.5f}, {0.5f, 1.5f, 0.5f}}},
        {"Capsule", {{-0.5f, -1, -0.5f}, {0.5f, 1, 0.5f}}},
        {"Quad", {{-1, -1, 0}, {1, 1, 0}}},
        {"Grid", {{0, 0, 0}, {100, 0, 100}}},
        {"Plane", {{-5, 0, -5}, {5, 0, 5}}},
    };
    for (const std::string& name : GetBuiltinMeshNames())
    {
        const auto [low, high] = FindBuiltinMesh(name)->bounds;
        EXPECT_THAT(low, IsNear(bounds.at(name).first)) << name;
        EXPECT_THAT(high, IsNear(bounds.at(name).second)) << name;
    }
}

TEST(BuiltinMeshes, HaveTheTangentsThatTheirTextureCoordinatesGive)
{
    for (const std::string& name : GetBuiltinMeshNames())
    {
        const MeshData& mesh = *FindBuiltinMesh(name);
        MeshData computed = mesh;
        ComputeTangents(computed);
        for (const std::uint32_t index : mesh.indices)
        {
            ASSERT_THAT(mesh.vertices[index].tangent.Xyz(), IsNear(computed.vertices[index].tangent.Xyz(), 0.1f))
                << name;
            ASSERT_EQ(mesh.vertices[index].tangent.w, computed.vertices[index].tangent.w) << name;
        }
    }
}

TEST(BuiltinMeshes, RunClockwiseAboutUnitNormalsAndMirrorNoTexture)
{
    for (const std::string& name : GetBuiltinMeshNames())
    {
        for (const Triangle& corners : TrianglesOf(name))
        {
            for (const Vertex& corner : corners)
            {
                ASSERT_NEAR(corner.normal.Length(), 1, 1e-5f) << name;
                ASSERT_GT(Vec3::Dot(corner.normal, AreaVector(corners).Normalized()), 0.98f) << name;
            }
            const Vec2 first = corners[1].uv - corners[0].uv;
            const Vec2 second = corners[2].uv - corners[0].uv;
            ASSERT_GT(first.x * second.y - first.y * second.x, 0) << name;
        }
    }
}

TEST(BuiltinMeshes, FlatOnesFaceTheirDocumentedWay)
{
    EXPECT_EQ(FindBuiltinMesh("Quad")->vertices[0].normal, Vec3::Back);
    EXPECT_EQ(FindBuiltinMesh("Plane")->vertices[0].normal, Vec3::Up);
    EXPECT_EQ(FindBuiltinMesh("Grid")->vertices[0].normal, Vec3::Up);
}

TEST(BuiltinMeshes, TheGridRepeatsItsTextureInEachUnitCell)
{
    const auto triangles = TrianglesOf("Grid");
    EXPECT_EQ(triangles.size(), 2U * 100 * 100);
    for (const Triangle& corners : triangles)
        for (const Vertex& corner : corners)
            ASSERT_THAT(corner.position, IsNear(Vec3{corner.uv.x, 0, 100 - corner.uv.y}, 1e-4f));
}

TEST(BuiltinMeshes, SolidsAreClosedAndFaceOutward)
{
    constexpr float Ball = Mathf::Pi / 6;
    constexpr float Disc = Mathf::Pi / 4;
    const std::map<std::string, float> volumes{
        {"Cube", 1}, {"Sphere", Ball}, {"Cylinder", Disc * 3}, {"Capsule", Ball + Disc}};
    for (const auto& [name, expectedVolume] : volumes)
    {
        using Point = std::array<float, 3>;
        const auto point = [](const Vertex& v) { return Point{v.position.x, v.position.y, v.position.z}; };
        std::map<std::pair<Point, Point>, int> edges;
        float volume = 0;
        for (const Triangle& corners : TrianglesOf(name))
        {
            volume += Vec3::Dot(corners[0].position, AreaVector(corners)) / 3;
            for (std::size_t i = 0; i < 3; ++i)
                ++edges[{point(corners[i]), point(corners[(i + 1) % 3])}];
        }
        EXPECT_NEAR(volume / expectedVolume, 1, 0.015f) << name;
        for (const auto& [edge, uses] : edges)
            ASSERT_TRUE(uses == 1 && edges.contains({edge.second, edge.first})) << name;
    }
}

} // namespace
} // namespace tenon::test
