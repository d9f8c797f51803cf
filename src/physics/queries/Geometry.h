#pragma once

#include "simulation/ColliderState.h"
#include "simulation/Dynamics.h"

namespace tenon::detail
{

/// A convex shape somewhere in the world.
struct PlacedConvex
{
    const btConvexShape* shape;
    btTransform pose;

    /// For a collider that is convex.
    static PlacedConvex Of(const ColliderState& collider, const btTransform& pose)
    {
        return {static_cast<const btConvexShape*>(collider.shape.geometry.get()), pose};
    }

    Box GetBounds() const { return BoundsOf(*shape, pose); }
};

/// A place on a collider's surface.
struct CastHit
{
    double distance = 0;
    btVector3 point{0, 0, 0};
    /// Out of the collider.
    btVector3 normal{0, 1, 0};
};

struct Cast
{
    PlacedConvex probe;
    /// Of unit length.
    btVector3 direction;
    double length = 0;
    /// It stops this far short of a surface.
    double gap = 0;
    /// It passes what its whole length would take it no deeper into than this.
    double ignoredDepth = 0;
    bool missesWhatItStartsIn = false;
};

/// The point nearest to the probe, if that is within `reach`. The distance is negative where they overlap.
std::optional<CastHit> FindNearest(const PlacedConvex& probe, const ColliderState& collider, double reach = 0);
/// The same for a round probe, but one that a mesh's triangle cuts through leaves by its face, and never by an edge.
std::optional<CastHit> FindWayOut(const PlacedConvex& probe, const ColliderState& collider, double reach);
bool Overlap(const ColliderState& a, const ColliderState& b);

/// These two give the distance travelled.
std::optional<CastHit> Sweep(const Cast& cast, const ColliderState& collider);
std::optional<CastHit> CastRay(const btVector3& origin, const btVector3& direction, double length,
                               const ColliderState& collider);

/// The stretch of a ray that is inside a box; empty if `enter` exceeds `leave`.
struct Crossing
{
    double enter = 0;
    double leave = 0;
    /// That of the face it enters by; -1 if it starts inside.
    int axis = -1;
};

Crossing Cross(const Box& box, const btVector3& origin, const btVector3& direction, double length);

} // namespace tenon::detail
