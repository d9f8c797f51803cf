#include "Geometry.h"

#include <BulletCollision/CollisionShapes/btHeightfieldTerrainShape.h>
#include <BulletCollision/NarrowPhaseCollision/btRaycastCallback.h>

namespace tenon::detail
{
namespace
{

/// In a shape's own space, as are the hits that it gives.
struct LocalRay
{
    btVector3 origin;
    btVector3 direction;
    double length;

    btVector3 At(double distance) const { return origin + direction * distance; }
};

struct NearestTriangle : btTriangleRaycastCallback
{
    using btTriangleRaycastCallback::btTriangleRaycastCallback;

    btScalar reportHit(const btVector3& facing, btScalar fraction, int /*part*/, int /*index*/) override
    {
        normal = facing;
        return fraction;
    }

    std::optional<btVector3> normal;
};

/// With sharp edges, which Bullet's own box has not.
std::optional<CastHit> HitBox(const LocalRay& ray, const btBoxShape& box)
{
    const btVector3 half = box.getHalfExtentsWithMargin();
    const Crossing crossing = Cross({-half, half}, ray.origin, ray.direction, ray.length);
    if (crossing.enter > crossing.leave || crossing.axis < 0)
        return std::nullopt;
    btVector3 normal = Uniform(0);
    normal[crossing.axis] = ray.direction[crossing.axis] > 0 ? -1 : 1;
    return CastHit{crossing.enter, ray.At(crossing.enter), normal};
}

std::optional<CastHit> HitTriangles(const LocalRay& ray, btCollisionShape& shape)
{
    // Cut to the bounds first, because a terrain is walked cell by cell from one end of the ray to the other.
    const Crossing path =
        Cross(BoundsOf(shape, btTransform::getIdentity()).Grown(0.01), ray.origin, ray.direction, ray.length);
    if (path.enter >= path.leave)
        return std::nullopt;
    const bool isTerrain = shape.getShapeType() == TERRAIN_SHAPE_PROXYTYPE;
    const btVector3 scale = isTerrain ? Uniform(1) : shape.getLocalScaling();
    NearestTriangle nearest(ray.At(path.enter) / scale, ray.At(path.leave) / scale);
    if (isTerrain)
        static_cast<btHeightfieldTerrainShape&>(shape).performRaycast(&nearest, nearest.m_from, nearest.m_to);
    else
        static_cast<btScaledBvhTriangleMeshShape&>(shape).getChildShape()->performRaycast(&nearest, nearest.m_from,
                                                                                          nearest.m_to);
    if (!nearest.normal)
        return std::nullopt;
    const double distance = std::lerp(path.enter, path.leave, nearest.m_hitFraction);
    return CastHit{distance, ray.At(distance), (*nearest.normal / scale).normalized()};
}

} // namespace

std::optional<CastHit> CastRay(const btVector3& origin, const btVector3& direction, double length,
                               const ColliderState& collider)
{
    btCollisionShape& shape = *collider.shape.geometry;
    const bool isBox = shape.getShapeType() == BOX_SHAPE_PROXYTYPE;
    if (shape.isConvex() && !isBox)
    {
        const btSphereShape point(0);
        const PlacedConvex probe{&point, btTransform(btMatrix3x3::getIdentity(), origin)};
        return Sweep({.probe = probe, .direction = direction, .length = length, .missesWhatItStartsIn = true},
                     collider);
    }
    const btTransform pose = collider.GetPose();
    const LocalRay ray{pose.invXform(origin), direction * pose.getBasis(), length};
    const auto hit = isBox ? HitBox(ray, static_cast<const btBoxShape&>(shape)) : HitTriangles(ray, shape);
    if (!hit)
        return std::nullopt;
    return CastHit{hit->distance, pose(hit->point), pose.getBasis() * hit->normal};
}

} // namespace tenon::detail
