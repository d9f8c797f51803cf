#include "AssetTest.h"

namespace tenon::test
{
namespace
{

using Meshes = AssetTest;

/// Faces -Z, upright in its texture.
MeshGeometry Triangle()
{
    return {.positions = {{0, 1, 0}, {2, 1, 0}, {0, 0, 0}}, .indices = {0, 1, 2}, .uvs = {{0, 0}, {1, 0}, {0, 1}}};
}

Vec3 UpInTexture(const MeshGeometry& geometry)
{
    return Vec3::Cross(geometry.normals[0], geometry.tangents[0].Xyz()) * geometry.tangents[0].w;
}

TEST_F(Meshes, GetTheNormalsTangentsAndBoundsThatWereLeftOut)
{
    const AssetRef<Mesh> mesh = Mesh::Create(Triangle());
    const MeshGeometry geometry = mesh->GetGeometry();
    EXPECT_EQ(geometry.positions, Triangle().positions);
    EXPECT_THAT(geometry.normals, testing::Each(Vec3::Back));
    EXPECT_THAT(geometry.colors, testing::Each(Color::White));
    EXPECT_THAT(geometry.tangents[0].Xyz(), IsNear(Vec3::Right));
    EXPECT_THAT(UpInTexture(geometry), IsNear(Vec3::Up));
    EXPECT_EQ(mesh->GetBounds(), (Bounds{{0, 0, 0}, {2, 1, 0}}));
    EXPECT_EQ(mesh->GetVertexCount(), 3U);
    EXPECT_EQ(mesh->GetTriangleCount(), 1U);
}

TEST_F(Meshes, TangentsFollowAMirroredTextureAndSurviveHavingNone)
{
    MeshGeometry source = Triangle();
    source.uvs = {{1, 0}, {0, 0}, {1, 1}};
    const MeshGeometry mirrored = Mesh::Create(source)->GetGeometry();
    EXPECT_THAT(mirrored.tangents[0].Xyz(), IsNear(Vec3::Left));
    EXPECT_THAT(UpInTexture(mirrored), IsNear(Vec3::Up));

    source.uvs.clear();
    EXPECT_FLOAT_EQ(UpInTexture(Mesh::Create(source)->GetGeometry()).Length(), 1);
}

TEST_F(Meshes, AChangeReplacesTheDataAndLeavesClonesAlone)
{
    const AssetRef<Mesh> mesh = AssetRef<Mesh>("Cube")->Clone();
    const std::shared_ptr<const MeshData> before = DataOf(mesh);
    ASSERT_TRUE(mesh->SetGeometry(Triangle()));
    EXPECT_EQ(mesh->GetTriangleCount(), 1U);
    EXPECT_EQ(before->indices.size(), 36U);
    EXPECT_EQ(AssetRef<Mesh>("Cube")->GetTriangleCount(), 12U);
}

TEST_F(Meshes, UnsoundGeometryIsRefusedWithItsCause)
{
    const std::vector<std::pair<std::function<void(MeshGeometry&)>, std::string>> faults{
        {[](MeshGeometry& g) { g.indices[2] = 3; }, "indices[2] is 3, and there are only 3 positions"},
        {[](MeshGeometry& g) { g.indices.pop_back(); }, "2 indices; give three for each triangle"},
        {[](MeshGeometry& g) { g.normals = {Vec3::Up}; }, "1 normals for 3 positions"},
        {[](MeshGeometry& g) { g.positions[1].y = NAN; }, "positions[1] is (2, nan, 0), which is not finite"}};
    const AssetRef<Mesh> mesh = Mesh::Create(Triangle());
    for (const auto& [spoil, cause] : faults)
    {
        MeshGeometry geometry = Triangle();
        spoil(geometry);
        EXPECT_TRUE(Mesh::Create(geometry).IsEmpty());
        EXPECT_THAT(TakeLine(), AllOf(HasSubstr("error: cannot create a mesh"), HasSubstr(cause)));
        EXPECT_FALSE(mesh->SetGeometry(geometry));
        EXPECT_THAT(TakeLine(), HasSubstr(cause));
        EXPECT_EQ(mesh->GetGeometry().positions, Triangle().positions);
    }
}

} // namespace
} // namespace tenon::test
