#include <tenon/physics/Physics.h>

#include "PhysicsWorld.h"
#include "RepeatedErrors.h"
#include "ValueLimits.h"
#include "queries/Geometry.h"

namespace tenon
{
namespace
{

using detail::ColliderState;
using detail::LengthLimits;
using detail::PhysicsWorld;
using detail::PositionLimits;
using detail::ToBullet;
using detail::ToVec3;
using detail::WorldState;

struct Found
{
    RaycastHit hit;
    std::uint64_t serial = 0;

    bool operator<(const Found& other) const
    {
        return std::tie(hit.distance, serial) < std::tie(other.hit.distance, other.serial);
    }
};

template <class Value>
bool Accept(bool isGood, std::string_view call, std::string_view argument, const Value& value)
{
    if (!isGood)
        LogRepeatedError(WorldState::Current(), fmt::format("Physics::{}", call),
                         fmt::format("the {} cannot be {}", argument, value));
    return isGood;
}

/// Null if there is nothing to find.
detail::Dynamics* BeginQuery(std::string_view call)
{
    WorldState& world = WorldState::Current();
    if (world.parallel.IsRunning())
    {
        LogRepeatedError(world, fmt::format("Physics::{}", call), "a parallel script cannot call it; do that in Defer");
        return nullptr;
    }
    PhysicsWorld* physics = PhysicsWorld::Find(world);
    return physics != nullptr ? &physics->Sync() : nullptr;
}

bool Passes(const ColliderState& collider, QueryFilter filter)
{
    return (filter.layerMask >> collider.placement.layer & 1U) != 0 && (filter.hitTriggers || !collider.isTrigger) &&
           collider.collider->IsValid();
}

/// With no radius it is a ray. `take` returns how far the cast still needs to reach.
void CastSphere(std::string_view call, const Ray& ray, float radius, float maxDistance, QueryFilter filter,
                FunctionRef<double(const Found&)> take)
{
    if (!Accept(PositionLimits.Hold(ray.origin), call, "origin", ray.origin) ||
        !Accept(PositionLimits.Hold(ray.direction), call, "direction", ray.direction) ||
        !Accept(LengthLimits.Hold(radius), call, "radius", radius) ||
        !Accept(maxDistance >= 0, call, "distance", maxDistance))
        return;
    detail::Dynamics* dynamics = BeginQuery(call);
    if (dynamics == nullptr || ray.direction == Vec3::Zero)
        return;
    const btSphereShape sphere(radius);
    detail::Cast cast{.probe = {&sphere, ToBullet(ray.origin, {})},
                      .direction = ToBullet(ray.direction).normalized(),
                      .length = std::min(maxDistance, PositionLimits.high),
                      .missesWhatItStartsIn = true};
    const auto test = [&](const ColliderState& collider)
    {
        if (!Passes(collider, filter))
            return;
        const std::optional<detail::CastHit> hit =
            radius > 0 ? Sweep(cast, collider) : CastRay(ToBullet(ray.origin), cast.direction, cast.length, collider);
        if (hit)
            cast.length = std::min(cast.length, take({{collider.collider, ToVec3(hit->point), ToVec3(hit->normal),
                                                       static_cast<float>(hit->distance)},
                                                      collider.serial}));
    };
    dynamics->ForEachAlong(cast.probe.GetBounds(), cast.direction, cast.length, test);
}

RaycastHit CastForNearest(std::string_view call, const Ray& ray, float radius, float maxDistance, QueryFilter filter)
{
    Found nearest;
    const auto take = [&](const Found& found)
    {
        if (!nearest.hit || found < nearest)
            nearest = found;
        // A little beyond, so that a tie is settled by age and not by the order of the search.
        return nearest.hit.distance * 1.001 + 0.001;
    };
    CastSphere(call, ray, radius, maxDistance, filter, take);
    return nearest.hit;
}

std::vector<RaycastHit> CastForAll(std::string_view call, const Ray& ray, float radius, float maxDistance,
                                   QueryFilter filter)
{
    std::vector<Found> all;
    const auto take = [&](const Found& found)
    {
        all.push_back(found);
        return double{Physics::Unlimited};
    };
    CastSphere(call, ray, radius, maxDistance, filter, take);
    std::ranges::sort(all, std::less());
    std::vector<RaycastHit> hits(all.size());
    std::ranges::transform(all, hits.begin(), &Found::hit);
    return hits;
}

std::vector<Collider*> FindOverlaps(std::string_view call, const detail::PlacedConvex& probe, QueryFilter filter)
{
    const Vec3 center = ToVec3(probe.pose.getOrigin());
    detail::Dynamics* dynamics =
        Accept(PositionLimits.Hold(center), call, "centre", center) ? BeginQuery(call) : nullptr;
    if (dynamics == nullptr)
        return {};
    std::vector<const ColliderState*> found;
    const auto test = [&](const ColliderState& collider)
    {
        if (Passes(collider, filter) && FindNearest(probe, collider))
            found.push_back(&collider);
    };
    dynamics->ForEachIn(probe.GetBounds(), test);
    std::ranges::sort(found, {}, &ColliderState::serial);
    std::vector<Collider*> colliders(found.size());
    std::ranges::transform(found, colliders.begin(), &ColliderState::collider);
    return colliders;
}

bool AcceptLayers(std::string_view call, int layer, int other)
{
    return Accept(layer >= 0 && layer < LayerCount, call, "layer", layer) &&
           Accept(other >= 0 && other < LayerCount, call, "layer", other);
}

} // namespace

RaycastHit Physics::Raycast(const Ray& ray, float maxDistance, QueryFilter filter)
{
    return CastForNearest("Raycast", ray, 0, maxDistance, filter);
}

RaycastHit Physics::Raycast(const Vec3& origin, const Vec3& direction, float maxDistance, QueryFilter filter)
{
    return Raycast(Ray{origin, direction}, maxDistance, filter);
}

RaycastHit Physics::SphereCast(const Ray& ray, float radius, float maxDistance, QueryFilter filter)
{
    return CastForNearest("SphereCast", ray, radius, maxDistance, filter);
}

std::vector<RaycastHit> Physics::RaycastAll(const Ray& ray, float maxDistance, QueryFilter filter)
{
    return CastForAll("RaycastAll", ray, 0, maxDistance, filter);
}

std::vector<RaycastHit> Physics::SphereCastAll(const Ray& ray, float radius, float maxDistance, QueryFilter filter)
{
    return CastForAll("SphereCastAll", ray, radius, maxDistance, filter);
}

std::vector<Collider*> Physics::OverlapSphere(const Vec3& center, float radius, QueryFilter filter)
{
    if (!Accept(LengthLimits.Hold(radius), "OverlapSphere", "radius", radius))
        return {};
    const btSphereShape sphere(radius);
    return FindOverlaps("OverlapSphere", {&sphere, ToBullet(center, {})}, filter);
}

std::vector<Collider*> Physics::OverlapBox(const Vec3& center, const Vec3& halfExtents, const Quat& rotation,
                                           QueryFilter filter)
{
    if (!Accept(LengthLimits.Hold(halfExtents), "OverlapBox", "half extents", halfExtents) ||
        !Accept(detail::IsRotation(rotation), "OverlapBox", "rotation", "all zeros, or not a number"))
        return {};
    const btBoxShape box = detail::MakeBox(ToBullet(halfExtents));
    return FindOverlaps("OverlapBox", {&box, ToBullet(center, rotation)}, filter);
}

std::vector<Collider*> Physics::OverlapCapsule(const Vec3& start, const Vec3& end, float radius, QueryFilter filter)
{
    if (!Accept(LengthLimits.Hold(radius), "OverlapCapsule", "radius", radius) ||
        !Accept(PositionLimits.Hold(start), "OverlapCapsule", "start", start) ||
        !Accept(PositionLimits.Hold(end), "OverlapCapsule", "end", end))
        return {};
    const btVector3 shaft = ToBullet(end) - ToBullet(start);
    const btCapsuleShape capsule = detail::MakeCapsule(radius, shaft.length() + 2.0 * radius);
    const btQuaternion turn =
        shaft.fuzzyZero() ? btQuaternion::getIdentity() : shortestArcQuat({0, 1, 0}, shaft.normalized());
    return FindOverlaps("OverlapCapsule", {&capsule, btTransform(turn, ToBullet(start) + shaft / 2)}, filter);
}

Vec3 Physics::GetGravity()
{
    const PhysicsWorld* physics = PhysicsWorld::Find(WorldState::Current());
    return physics != nullptr ? physics->GetGravity() : PhysicsWorld::DefaultGravity;
}

void Physics::SetGravity(const Vec3& gravity)
{
    WorldState& world = WorldState::Current();
    if (!world.parallel.Queue([gravity] { SetGravity(gravity); }) &&
        Accept(detail::OffsetLimits.Hold(gravity), "SetGravity", "gravity", gravity) && gravity != GetGravity())
        PhysicsWorld::Of(world).SetGravity(gravity);
}

bool Physics::GetIgnoreLayerCollision(int layer, int otherLayer)
{
    const PhysicsWorld* physics = PhysicsWorld::Find(WorldState::Current());
    return AcceptLayers("GetIgnoreLayerCollision", layer, otherLayer) && physics != nullptr &&
           !physics->LayersCollide(layer, otherLayer);
}

void Physics::IgnoreLayerCollision(int layer, int otherLayer, bool ignore)
{
    WorldState& world = WorldState::Current();
    if (!world.parallel.Queue([=] { IgnoreLayerCollision(layer, otherLayer, ignore); }) &&
        AcceptLayers("IgnoreLayerCollision", layer, otherLayer))
        PhysicsWorld::Of(world).SetLayersCollide(layer, otherLayer, !ignore);
}

} // namespace tenon
