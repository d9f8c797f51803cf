#include "Geometry.h"

#include <BulletCollision/CollisionShapes/btTriangleShape.h>
#include <BulletCollision/NarrowPhaseCollision/btGjkEpaPenetrationDepthSolver.h>
#include <BulletCollision/NarrowPhaseCollision/btGjkPairDetector.h>
#include <BulletCollision/NarrowPhaseCollision/btPointCollector.h>

#include <array>

namespace tenon::detail
{
namespace
{

constexpr double Touching = 1e-6;

std::optional<CastHit> Measure(const PlacedConvex& probe, const PlacedConvex& piece)
{
    btVoronoiSimplexSolver simplex;
    btGjkEpaPenetrationDepthSolver depth;
    btGjkPairDetector detector(probe.shape, piece.shape, &simplex, &depth);
    btGjkPairDetector::ClosestPointInput input;
    input.m_transformA = probe.pose;
    input.m_transformB = piece.pose;
    btPointCollector nearest;
    detector.getClosestPoints(input, nearest, nullptr);
    if (!nearest.m_hasResult)
        return std::nullopt;
    return CastHit{nearest.m_distance, nearest.m_pointInWorld, nearest.m_normalOnBInWorld};
}

/// A convex collider is one piece; of any other, the pieces are its triangles near a box.
void ForEachPiece(const ColliderState& collider, const Box& near, FunctionRef<void(const PlacedConvex&)> visit)
{
    struct Callback : btTriangleCallback
    {
        Callback(const btTransform& where, const Box& box, FunctionRef<void(const PlacedConvex&)> visitor)
            : pose(where), visit(visitor)
        {
            btTransformAabb(box.low, box.high, 0, pose.inverse(), local.low, local.high);
        }

        void processTriangle(btVector3* corners, int /*part*/, int /*index*/) override
        {
            if (!TestTriangleAgainstAabb2(corners, local.low, local.high))
                return;
            btTriangleShape triangle(corners[0], corners[1], corners[2]);
            triangle.setMargin(0);
            visit({&triangle, pose});
        }

        btTransform pose;
        Box local;
        FunctionRef<void(const PlacedConvex&)> visit;
    };

    if (collider.shape.geometry->isConvex())
    {
        visit(PlacedConvex::Of(collider, collider.GetPose()));
        return;
    }
    Callback callback(collider.GetPose(), near, visit);
    static_cast<const btConcaveShape&>(*collider.shape.geometry)
        .processAllTriangles(&callback, callback.local.low, callback.local.high);
}

/// Whether a round probe that is closing on a piece this slowly stops doing so just afterwards, as it does on sliding
/// from one triangle or tile of a wall to the next. That takes only a little from its gap.
bool OnlyBrushes(const Cast& cast, const PlacedConvex& piece, double travelled, double closing)
{
    constexpr double MostLost = 0.001;
    constexpr double Parallel = 1e-4;
    const double ahead = 2 * closing * (cast.probe.shape->getMargin() + cast.gap);
    if (closing * ahead >= std::min(MostLost, cast.gap / 4))
        return false;
    const std::optional<CastHit> later =
        Measure({cast.probe.shape, Shifted(cast.probe.pose, cast.direction * (travelled + ahead))}, piece);
    return later && -later->normal.dot(cast.direction) < Parallel;
}

/// Two convex shapes cannot meet before the plane between their nearest points is reached, so it goes there each time.
std::optional<CastHit> Advance(const Cast& cast, const PlacedConvex& piece, double limit)
{
    constexpr int MaxRounds = 48;
    double travelled = 0;
    for (int round = 0; round < MaxRounds && travelled <= limit; ++round)
    {
        const std::optional<CastHit> nearest =
            Measure({cast.probe.shape, Shifted(cast.probe.pose, cast.direction * travelled)}, piece);
        if (!nearest)
            return std::nullopt;
        const double left = nearest->distance - cast.gap;
        const double closing = -nearest->normal.dot(cast.direction);
        if (closing <= 0 || (round == 0 && left < 0 && cast.missesWhatItStartsIn))
            return std::nullopt;
        if (left <= Touching)
        {
            if (closing * (cast.length - travelled) < cast.ignoredDepth || OnlyBrushes(cast, piece, travelled, closing))
                return std::nullopt;
            return CastHit{travelled, nearest->point, nearest->normal};
        }
        travelled += left / closing;
    }
    return std::nullopt;
}

/// If a triangle cuts a round probe's core: the way out to the side that its middle is on, or upwards if that is
/// neither.
std::optional<CastHit> LeaveByFace(const PlacedConvex& probe, const PlacedConvex& piece, bool isAlwaysUp)
{
    const auto& triangle = static_cast<const btTriangleShape&>(*piece.shape);
    const std::array corners{piece.pose(triangle.getVertexPtr(0)), piece.pose(triangle.getVertexPtr(1)),
                             piece.pose(triangle.getVertexPtr(2))};
    const btVector3& corner = corners[0];
    const btVector3 area = (corners[1] - corner).cross(corners[2] - corner);
    if (area.fuzzyZero())
        return std::nullopt;
    btVector3 normal = area.normalized();
    const btVector3& middle = probe.pose.getOrigin();
    const double side = normal.dot(middle - corner);
    if ((isAlwaysUp || std::abs(side) < 0.001 ? normal.y() : side) < 0)
        normal = -normal;

    const btVector3 end =
        probe.pose(probe.shape->localGetSupportingVertexWithoutMargin(-normal * probe.pose.getBasis()));
    const double depth = normal.dot(corner - end);
    const double span = 2 * normal.dot(middle - end);
    if (depth <= 0 || depth > span)
        return std::nullopt;
    const btVector3 cut = end.lerp(middle, 2 * depth / span);
    for (std::size_t i = 0; i < corners.size(); ++i)
        if ((corners[i] - cut).cross(corners[(i + 1) % 3] - cut).dot(area) < -Touching * area.length2())
            return std::nullopt;
    return CastHit{-depth - probe.shape->getMargin(), cut, normal};
}

} // namespace

Crossing Cross(const Box& box, const btVector3& origin, const btVector3& direction, double length)
{
    Crossing crossing{0, length};
    for (int axis = 0; axis < 3; ++axis)
    {
        if (direction[axis] == 0)
        {
            if (origin[axis] < box.low[axis] || origin[axis] > box.high[axis])
                return {1, 0};
            continue;
        }
        const double toLow = (box.low[axis] - origin[axis]) / direction[axis];
        const double toHigh = (box.high[axis] - origin[axis]) / direction[axis];
        if (std::min(toLow, toHigh) >= crossing.enter)
            crossing = {std::min(toLow, toHigh), crossing.leave, axis};
        crossing.leave = std::min(crossing.leave, std::max(toLow, toHigh));
    }
    return crossing;
}

std::optional<CastHit> FindNearest(const PlacedConvex& probe, const ColliderState& collider, double reach)
{
    std::optional<CastHit> best;
    const auto measure = [&](const PlacedConvex& piece)
    {
        if (const auto nearest = Measure(probe, piece); nearest && nearest->distance < (best ? best->distance : reach))
            best = nearest;
    };
    ForEachPiece(collider, probe.GetBounds().Grown(reach), measure);
    return best;
}

std::optional<CastHit> FindWayOut(const PlacedConvex& probe, const ColliderState& collider, double reach)
{
    std::optional<CastHit> best;
    const auto measure = [&](const PlacedConvex& piece)
    {
        std::optional<CastHit> way;
        if (piece.shape->getShapeType() == TRIANGLE_SHAPE_PROXYTYPE)
            way = LeaveByFace(probe, piece, collider.shape.geometry->getShapeType() == TERRAIN_SHAPE_PROXYTYPE);
        if (!way)
            way = Measure(probe, piece);
        if (way && way->distance < (best ? best->distance : reach))
            best = way;
    };
    ForEachPiece(collider, probe.GetBounds().Grown(reach), measure);
    return best;
}

bool Overlap(const ColliderState& a, const ColliderState& b)
{
    if (a.shape.geometry->isConvex())
        return FindNearest(PlacedConvex::Of(a, a.GetPose()), b).has_value();
    return b.shape.geometry->isConvex() && Overlap(b, a);
}

std::optional<CastHit> Sweep(const Cast& cast, const ColliderState& collider)
{
    if (collider.shape.geometry->isConvex())
        return Advance(cast, PlacedConvex::Of(collider, collider.GetPose()), cast.length);

    // In stretches, since the box around a long slanting path holds far more triangles than the path comes near.
    constexpr double MaxStretches = 256;
    const Box start = cast.probe.GetBounds().Grown(cast.gap + Touching);
    const Box whole = BoundsOf(*collider.shape.geometry, collider.GetPose());
    const Crossing path =
        Cross({whole.low - start.high, whole.high - start.low}, Uniform(0), cast.direction, cast.length);
    const double stretch = std::max(2 * start.low.distance(start.high), (path.leave - path.enter) / MaxStretches);
    std::optional<CastHit> best;
    const auto advance = [&](const PlacedConvex& piece)
    {
        if (const std::optional<CastHit> hit = Advance(cast, piece, best ? best->distance : cast.length))
            best = hit;
    };
    for (int count = 0; count <= MaxStretches; ++count)
    {
        const double from = path.enter + count * stretch;
        if (from > (best ? best->distance : path.leave))
            break;
        const btVector3 offset = cast.direction * from;
        const Box here{start.low + offset, start.high + offset};
        ForEachPiece(collider, here.Swept(cast.direction * std::min(stretch, path.leave - from)), advance);
    }
    return best;
}

} // namespace tenon::detail
