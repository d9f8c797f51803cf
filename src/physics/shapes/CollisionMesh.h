#pragma once

#include "BulletMath.h"
#include "MeshData.h"

#include <tenon/physics/MeshCollider.h>

#include <btBulletCollisionCommon.h>

#include <array>
#include <map>

namespace tenon::detail
{

/// The triangles of a mesh or a model, unscaled. Each of its two forms is made when it is first wanted.
class CollisionMesh
{
public:
    struct Part
    {
        std::shared_ptr<const MeshData> mesh;
        Matrix3x4 matrix;
    };

    struct Hull
    {
        std::vector<btVector3> corners;
        btVector3 centroid{0, 0, 0};
        double volume = 0;
    };

    explicit CollisionMesh(std::vector<Part> parts);

    bool IsEmpty() const { return _indices.empty(); }
    btBvhTriangleMeshShape& GetTriangles();
    std::array<btVector3, 3> GetCorners(int triangle) const;
    const Hull& GetHull();

private:
    /// Held so that no other mesh comes to have the address that this one is cached under.
    std::vector<Part> _parts;
    std::vector<btVector3> _vertices;
    std::vector<int> _indices;
    std::optional<Hull> _hull;
    std::optional<btTriangleIndexVertexArray> _arrays;
    btTriangleInfoMap _seams;
    std::optional<btBvhTriangleMeshShape> _triangles;
};

/// Lets colliders with the same mesh share it.
class CollisionMeshes
{
public:
    /// Null if it has no mesh.
    std::shared_ptr<CollisionMesh> Of(const MeshCollider& collider);

private:
    std::shared_ptr<CollisionMesh> Share(const void* source, std::vector<CollisionMesh::Part> parts);

    std::map<const void*, std::weak_ptr<CollisionMesh>> _shared;
    std::size_t _purgeAt = 64;
};

} // namespace tenon::detail
