#pragma once

#include "CollisionMesh.h"

namespace tenon::detail
{

/// A collider's geometry, with the scale built in.
struct ColliderShape
{
    /// What the geometry points into.
    std::shared_ptr<const void> source{};
    /// Null if there is nothing to collide with.
    std::unique_ptr<btCollisionShape> geometry{};
    /// From the object to the geometry's origin, which is its centre of mass.
    btVector3 offset{0, 0, 0};
    double volume = 0;
};

ColliderShape MakeShape(const Collider& collider, const Vec3& scale, bool mustBeConvex, CollisionMeshes& meshes);

/// Whether the object's Terrain still has the heights and the place that the shape was made for.
bool FitsTerrain(const ColliderShape& shape, const Collider& collider);

/// These make what Bullet can handle of any size, also of none.
btBoxShape MakeBox(const btVector3& halfExtents);
btCapsuleShape MakeCapsule(double radius, double height);

} // namespace tenon::detail
