#include "Seams.h"

#include "ColliderState.h"
#include "shapes/CollisionMesh.h"

#include <BulletCollision/CollisionShapes/btConvexShape.h>

#include <algorithm>

namespace tenon::detail
{
namespace
{

/// Surfaces this nearly in one plane are one surface. It is a few times what a resting body sinks.
constexpr double Flush = 0.005;
/// As far as the rounding of a collider's edge takes it below its face.
constexpr double Rounded = 0.01;
constexpr double SameWay = 0.99999;

bool IsMesh(const Actor& actor)
{
    return actor.getCollisionShape()->getShapeType() == SCALED_TRIANGLE_MESH_SHAPE_PROXYTYPE;
}

/// How far a convex collider, or one triangle of a mesh, reaches along a direction.
double ReachOf(const Actor& actor, int triangle, const btVector3& direction)
{
    const btTransform& pose = actor.getWorldTransform();
    const btVector3 local = direction * pose.getBasis();
    const btCollisionShape& shape = *actor.getCollisionShape();
    if (shape.isConvex())
        return direction.dot(pose(static_cast<const btConvexShape&>(shape).localGetSupportingVertex(local)));
    double reach = -BT_LARGE_FLOAT;
    for (const btVector3& corner :
         static_cast<const CollisionMesh*>(actor.parts[0]->shape.source.get())->GetCorners(triangle))
        reach = std::max(reach, local.dot(corner * shape.getLocalScaling()));
    return direction.dot(pose.getOrigin()) + reach;
}

} // namespace

btVector3 Seams::Touch::NormalOf(const btManifoldPoint& point) const
{
    return manifold->getBody1() == ground ? point.m_normalWorldOnB : -point.m_normalWorldOnB;
}

const btVector3& Seams::Touch::PlaceOf(const btManifoldPoint& point) const
{
    return manifold->getBody1() == ground ? point.m_positionWorldOnB : point.m_positionWorldOnA;
}

bool Seams::IsOnSeam(const Touch& touch, const btManifoldPoint& point, std::span<const Touch> all)
{
    // A terrain's contacts already face the way that its triangles do.
    if (!touch.ground->getCollisionShape()->isConvex() && !IsMesh(*touch.ground))
        return false;
    const int triangle = touch.manifold->getBody1() == touch.ground ? point.m_index1 : point.m_index0;
    for (const Touch& other : all)
        for (int i = 0; (other.ground != touch.ground || IsMesh(*touch.ground)) && i < other.manifold->getNumContacts();
             ++i)
        {
            const btManifoldPoint& support = other.manifold->getContactPoint(i);
            const btVector3 up = other.NormalOf(support);
            const double surface = up.dot(other.PlaceOf(support));
            const double depth = surface - up.dot(touch.PlaceOf(point));
            if (up.dot(touch.NormalOf(point)) < SameWay && depth < Flush + Rounded &&
                ReachOf(*touch.ground, triangle, up) < surface + Flush)
                return true;
        }
    return false;
}

void Seams::Smooth(btDispatcher& dispatcher)
{
    _touches.clear();
    for (int i = 0; i < dispatcher.getNumManifolds(); ++i)
    {
        btPersistentManifold* manifold = dispatcher.getManifoldByIndexInternal(i);
        if (manifold->getNumContacts() == 0)
            continue;
        const Actor* body = &Actor::Of(manifold->getBody0());
        const Actor* ground = &Actor::Of(manifold->getBody1());
        if (body->isStaticOrKinematicObject())
            std::swap(body, ground);
        if (ground->isStaticOrKinematicObject() && body->isActive())
            _touches.push_back({body, ground, manifold, i});
    }
    if (std::ranges::all_of(_touches, [&](const Touch& touch)
                            { return touch.ground == _touches[0].ground && !IsMesh(*touch.ground); }))
        return;

    // Each body is dealt with alone, so the order of their addresses changes nothing.
    std::ranges::sort(_touches, {}, [](const Touch& touch) { return std::pair(touch.body, touch.order); });
    for (auto first = _touches.begin(); first != _touches.end();)
    {
        const auto end =
            std::find_if(first, _touches.end(), [&](const Touch& touch) { return touch.body != first->body; });
        const std::span<const Touch> ofBody(first, end);
        for (const Touch& touch : ofBody)
            for (int i = touch.manifold->getNumContacts() - 1; i >= 0; --i)
                if (IsOnSeam(touch, touch.manifold->getContactPoint(i), ofBody))
                    touch.manifold->removeContactPoint(i);
        first = end;
    }
}

} // namespace tenon::detail
