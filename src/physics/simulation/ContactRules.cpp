#include "ContactRules.h"

#include "ColliderState.h"

#include <BulletCollision/CollisionDispatch/btCollisionObjectWrapper.h>
#include <BulletCollision/CollisionDispatch/btCompoundCompoundCollisionAlgorithm.h>
#include <BulletCollision/CollisionDispatch/btInternalEdgeUtility.h>
#include <BulletCollision/CollisionShapes/btTriangleShape.h>

namespace tenon::detail
{
namespace
{

float Combine(const SurfaceValue& a, const SurfaceValue& b)
{
    switch (std::max(a.combine, b.combine))
    {
    case PhysicsCombine::Minimum: return std::min(a.value, b.value);
    case PhysicsCombine::Multiply: return a.value * b.value;
    case PhysicsCombine::Maximum: return std::max(a.value, b.value);
    default: return (a.value + b.value) / 2;
    }
}

bool IsTriangle(const btCollisionObjectWrapper& side)
{
    return side.getCollisionShape()->getShapeType() == TRIANGLE_SHAPE_PROXYTYPE;
}

const ColliderState& ColliderOf(const btCollisionObjectWrapper& side)
{
    const btCollisionShape* shape =
        IsTriangle(side) ? side.getCollisionObject()->getCollisionShape() : side.getCollisionShape();
    return *static_cast<const ColliderState*>(shape->getUserPointer());
}

/// A terrain only ever pushes up along a triangle's normal, also what has sunk more than half way into it.
void FaceUpwards(btManifoldPoint& point, const btCollisionObjectWrapper& body, const btCollisionObjectWrapper& ground)
{
    const auto& triangle = static_cast<const btTriangleShape&>(*ground.getCollisionShape());
    btVector3 normal;
    triangle.calcNormal(normal);
    if (normal.y() < 0)
        normal = -normal;
    if (point.m_normalWorldOnB.dot(normal) < 0)
    {
        const auto& shape = static_cast<const btConvexShape&>(*body.getCollisionShape());
        const btTransform& pose = body.getWorldTransform();
        point.m_positionWorldOnA = pose(shape.localGetSupportingVertex(-normal * pose.getBasis()));
        point.m_localPointA = body.getCollisionObject()->getWorldTransform().invXform(point.m_positionWorldOnA);
    }
    point.m_normalWorldOnB = normal;
    point.m_distance1 = normal.dot(point.m_positionWorldOnA - ground.getWorldTransform()(triangle.getVertexPtr(0)));
    point.m_positionWorldOnB = point.m_positionWorldOnA - normal * point.m_distance1;
    point.m_localPointB = ground.getWorldTransform().invXform(point.m_positionWorldOnB);
}

/// A triangle is always the second side.
bool AdjustContact(btManifoldPoint& point, const btCollisionObjectWrapper* first, int /*part*/, int /*index*/,
                   const btCollisionObjectWrapper* second, int secondPart, int secondIndex)
{
    const ColliderState& a = ColliderOf(*first);
    const ColliderState& b = ColliderOf(*second);
    point.m_combinedFriction = Combine(a.friction, b.friction);
    point.m_combinedRestitution = Combine(a.bounciness, b.bounciness);
    if (!IsTriangle(*second))
        return true;
    if (b.shape.geometry->getShapeType() == TERRAIN_SHAPE_PROXYTYPE)
        FaceUpwards(point, *first, *second);
    else
        btAdjustInternalEdgeContacts(point, second, first, secondPart, secondIndex, BT_TRIANGLE_CONCAVE_DOUBLE_SIDED);
    return true;
}

bool PartsCollide(const btCollisionShape* first, const btCollisionShape* second)
{
    const auto* a = static_cast<const ColliderState*>(first->getUserPointer());
    const auto* b = static_cast<const ColliderState*>(second->getUserPointer());
    return a == nullptr || b == nullptr || a->CollidesWith(*b);
}

} // namespace

void InstallContactRules()
{
    gContactAddedCallback = &AdjustContact;
    gCompoundChildShapePairCallback = &PartsCollide;
    gCompoundCompoundChildShapePairCallback = &PartsCollide;
}

} // namespace tenon::detail
