#include "Continuous.h"

#include "queries/Geometry.h"

namespace tenon::detail
{

void StopAtFirstObstacle(Dynamics& dynamics, BodyState& body)
{
    // Boxes make no contact until they overlap.
    constexpr double Bite = 0.001;

    Actor& actor = *body.actor;
    const btVector3 motion = actor.getWorldTransform().getOrigin() - body.previousPose(body.massFrame.getOrigin());
    const double length = motion.length();
    double allowed = length;
    for (const ColliderState* part : actor.parts)
    {
        const Box box = BoundsOf(*part->shape.geometry, btTransform::getIdentity());
        const btVector3 size = box.high - box.low;
        const double harmlessDepth = size[size.minAxis()] / 8;
        if (length <= harmlessDepth)
            continue;
        const Cast cast{.probe = PlacedConvex::Of(*part, body.previousPose * part->GetLocalPose()),
                        .direction = motion / length,
                        .length = length,
                        .ignoredDepth = harmlessDepth};
        const auto stopAt = [&](const ColliderState& other)
        {
            const std::optional<CastHit> hit = other.Blocks(*part) ? Sweep(cast, other) : std::nullopt;
            if (!hit)
                return;
            const double depth = hit->distance > 0 ? std::min(Bite, harmlessDepth) : harmlessDepth;
            allowed = std::min(allowed, hit->distance - depth / hit->normal.dot(cast.direction));
        };
        dynamics.ForEachAlong(cast.probe.GetBounds(), cast.direction, length, stopAt);
    }
    if (allowed < length)
        actor.setCenterOfMassTransform(Shifted(actor.getWorldTransform(), motion * (allowed / length - 1)));
}

} // namespace tenon::detail
