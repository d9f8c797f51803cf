#pragma once

#include "Geometry.h"

#include <tenon/physics/CharacterController.h>

namespace tenon::detail
{

/// One move of a CharacterController's capsule. It changes nothing in the world.
class CharacterMove
{
public:
    struct Obstacle : CastHit
    {
        const ColliderState* collider = nullptr;
        btVector3 direction{0, 0, 0};
        /// It can be stood on.
        bool isGround = false;
    };

    struct Outcome
    {
        /// Of the capsule's middle.
        btVector3 position;
        CollisionFlags flags{};
        std::optional<Obstacle> ground{};
        std::vector<Obstacle> obstacles{};
    };

    CharacterMove(Dynamics& dynamics, const CharacterController& settings, const ColliderState& capsule);

    /// Follows its ground, which does not stop it.
    void Ride(const btVector3& motion, const ColliderState* ground);
    /// Gets out of whatever has moved into it.
    void Escape();
    /// `groundDepth` is from its middle down to where it stands, if it does.
    void Walk(const btVector3& motion, std::optional<double> groundDepth);

    const Outcome& GetOutcome() const { return _outcome; }

private:
    PlacedConvex GetProbe(const btVector3& offset = {0, 0, 0}) const;
    bool IsFlat(const btVector3& normal) const { return normal.y() >= _flatFrom; }
    bool IsStoppedBy(const ColliderState& other) const;
    bool IsLedge(const Obstacle& obstacle) const;

    /// Goes straight, as far as it can.
    std::optional<Obstacle> Advance(const btVector3& motion);
    void Slide(btVector3 motion, bool isSideways);
    /// Along whatever else is in the way, and never into it.
    void GiveWay(btVector3 motion, const ColliderState& pusher);
    void Note(const Obstacle& obstacle);
    void WalkSideways(const btVector3& motion, std::optional<double> groundHeight);
    void Fall(double distance);
    /// Stands on ground that is no further down than this; with none, it stays where it is.
    bool Land(double distance);

    Dynamics* _dynamics;
    const ColliderState* _capsule;
    const ColliderState* _ignored = nullptr;
    double _skin;
    /// How far round it colliders are looked for: the skin, and what its ground is drawn behind the simulation.
    double _reach;
    double _stepOffset;
    double _flatFrom;
    Outcome _outcome;
};

} // namespace tenon::detail
