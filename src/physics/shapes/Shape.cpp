#include "Shape.h"

#include "ValueLimits.h"
#include "terrain/TerrainCache.h"

#include <tenon/physics/BoxCollider.h>
#include <tenon/physics/CapsuleCollider.h>
#include <tenon/physics/CharacterController.h>
#include <tenon/physics/SphereCollider.h>

#include <BulletCollision/CollisionShapes/btHeightfieldTerrainShape.h>

#include <numbers>

namespace tenon::detail
{
namespace
{

constexpr double Thinnest = 0.0005;
/// Bullet is quick and exact only while overlaps are shallower than this, and pays for it by rounding edges as much.
constexpr double Rounding = 0.01;

btVector3 Thickened(btVector3 halfExtents)
{
    halfExtents.setMax(Uniform(Thinnest));
    return halfExtents;
}

double RoundingFor(const btVector3& halfExtents)
{
    return std::min(Rounding, halfExtents[halfExtents.minAxis()] / 4);
}

double BallVolume(double radius)
{
    return 4 * std::numbers::pi / 3 * radius * radius * radius;
}

btVector3 OffsetOf(const Vec3& center, const btVector3& scale)
{
    return ToBullet(OffsetLimits.Nearest(center)) * scale;
}

ColliderShape BoxShape(const BoxCollider& box, const btVector3& scale)
{
    const btVector3 half = Thickened(ToBullet(LengthLimits.Nearest(box.GetSize())) * scale.absolute() / 2);
    return {nullptr, std::make_unique<btBoxShape>(MakeBox(half)), OffsetOf(box.GetCenter(), scale),
            8 * half.x() * half.y() * half.z()};
}

ColliderShape SphereShape(const SphereCollider& sphere, const btVector3& scale)
{
    const double radius =
        std::max(Thinnest, LengthLimits.Nearest(sphere.GetRadius()) * std::abs(scale[scale.closestAxis()]));
    return {nullptr, std::make_unique<btSphereShape>(radius), OffsetOf(sphere.GetCenter(), scale), BallVolume(radius)};
}

template <class Capsule>
ColliderShape CapsuleShape(const Capsule& capsule, CapsuleDirection direction, const btVector3& scale)
{
    const int axis = std::min(static_cast<int>(direction), 2);
    const btVector3 stretch = scale.absolute();
    const btCapsuleShape upright = MakeCapsule(LengthLimits.Nearest(capsule.GetRadius()) *
                                                   std::max(stretch[(axis + 1) % 3], stretch[(axis + 2) % 3]),
                                               LengthLimits.Nearest(capsule.GetHeight()) * stretch[axis]);
    const double radius = upright.getRadius();
    const double shaft = 2 * upright.getHalfHeight();
    ColliderShape shape{.offset = OffsetOf(capsule.GetCenter(), scale),
                        .volume = BallVolume(radius) + std::numbers::pi * radius * radius * shaft};
    if (axis == 0)
        shape.geometry = std::make_unique<btCapsuleShapeX>(radius, shaft);
    else if (axis == 1)
        shape.geometry = std::make_unique<btCapsuleShape>(upright);
    else
        shape.geometry = std::make_unique<btCapsuleShapeZ>(radius, shaft);
    return shape;
}

ColliderShape HullShape(const std::shared_ptr<CollisionMesh>& mesh, const btVector3& scale)
{
    const CollisionMesh::Hull& hull = mesh->GetHull();
    Box box{hull.corners[0] * scale, hull.corners[0] * scale};
    for (const btVector3& corner : hull.corners)
    {
        box.low.setMin(corner * scale);
        box.high.setMax(corner * scale);
    }
    // The rounding is added outside the corners, so they are drawn in by as much.
    const btVector3 half = Thickened((box.high - box.low) / 2);
    const btVector3 middle = (box.low + box.high) / 2;
    const btVector3 shrink = (half - Uniform(RoundingFor(half))) / half;
    const btVector3 centroid = hull.centroid * scale;
    auto geometry = std::make_unique<btConvexHullShape>();
    for (const btVector3& corner : hull.corners)
        geometry->addPoint(middle + (corner * scale - middle) * shrink - centroid, false);
    geometry->setMargin(RoundingFor(half));
    geometry->recalcLocalAabb();
    return {mesh, std::move(geometry), centroid,
            std::max(hull.volume * std::abs(scale.x() * scale.y() * scale.z()), BallVolume(Thinnest))};
}

/// What a terrain's shape was made from.
struct TerrainSource
{
    SharedTexture heights;
    Vec3 origin;
    Vec3 scale;

    static TerrainSource Of(const Terrain& terrain)
    {
        const TerrainCache& cache = TerrainCache::Of(terrain);
        const TerrainPlacement placement = cache.PlacementOf(terrain);
        return {cache.GetField().GetTexture(), placement.origin, placement.scale};
    }

    bool operator==(const TerrainSource&) const = default;
};

ColliderShape TerrainShape(const Terrain& terrain)
{
    const auto source = std::make_shared<TerrainSource>(TerrainSource::Of(terrain));
    const HeightField& field = TerrainCache::Of(terrain).GetField();
    const Bounds samples = field.GetPatchBounds(field.GetTopLevel(), 0, 0);
    constexpr int UpAxis = 1;
    constexpr bool CutsCellsFromTheirFirstCorner = true;
    auto geometry = std::make_unique<btHeightfieldTerrainShape>(
        field.GetColumnCount(), field.GetRowCount(), reinterpret_cast<const float*>(source->heights->texels.data()),
        samples.min.y, samples.max.y, UpAxis, CutsCellsFromTheirFirstCorner);
    btVector3 scale = ToBullet(source->scale);
    scale.setY(std::max(scale.y(), 1e-6));
    geometry->setLocalScaling(scale);
    const btVector3 middle = ToBullet(source->origin) + (ToBullet(samples.min) + ToBullet(samples.max)) / 2 * scale;
    return {source, std::move(geometry), middle - ToBullet(terrain.GetTransform()->GetPosition())};
}

} // namespace

btBoxShape MakeBox(const btVector3& halfExtents)
{
    btBoxShape box(Thickened(halfExtents));
    box.setMargin(RoundingFor(Thickened(halfExtents)));
    return box;
}

btCapsuleShape MakeCapsule(double radius, double height)
{
    return {std::max(radius, Thinnest), std::max(height - 2 * radius, 0.0)};
}

ColliderShape MakeShape(const Collider& collider, const Vec3& scale, bool mustBeConvex, CollisionMeshes& meshes)
{
    const btVector3 stretch = ToBullet(scale);
    if (const auto* box = dynamic_cast<const BoxCollider*>(&collider))
        return BoxShape(*box, stretch);
    if (const auto* sphere = dynamic_cast<const SphereCollider*>(&collider))
        return SphereShape(*sphere, stretch);
    if (const auto* capsule = dynamic_cast<const CapsuleCollider*>(&collider))
        return CapsuleShape(*capsule, capsule->GetDirection(), stretch);
    if (const auto* character = dynamic_cast<const CharacterController*>(&collider))
        return CapsuleShape(*character, CapsuleDirection::Y, stretch);
    if (const auto* meshCollider = dynamic_cast<const MeshCollider*>(&collider))
    {
        const std::shared_ptr<CollisionMesh> mesh = meshes.Of(*meshCollider);
        if (!mesh || mesh->IsEmpty())
            return {};
        if (mustBeConvex || meshCollider->IsConvex())
            return HullShape(mesh, stretch);
        return {mesh, std::make_unique<btScaledBvhTriangleMeshShape>(&mesh->GetTriangles(), stretch)};
    }
    const Terrain* terrain = collider.GetComponent<Terrain>();
    return terrain != nullptr ? TerrainShape(*terrain) : ColliderShape{};
}

bool FitsTerrain(const ColliderShape& shape, const Collider& collider)
{
    const Terrain* terrain = collider.GetComponent<Terrain>();
    return terrain == nullptr || !shape.source ||
           *static_cast<const TerrainSource*>(shape.source.get()) == TerrainSource::Of(*terrain);
}

} // namespace tenon::detail
