#include "CharacterMove.h"

#include "ValueLimits.h"
#include "simulation/BodyState.h"

#include <algorithm>

namespace tenon::detail
{
namespace
{

constexpr double Negligible = 1e-6;
constexpr int MaxSlides = 5;

btVector3 Upwards(double distance)
{
    return {0, distance, 0};
}

btVector3 Level(const btVector3& v)
{
    return {v.x(), 0, v.z()};
}

btVector3 Along(const btVector3& motion, const btVector3& normal)
{
    return motion - normal * motion.dot(normal);
}

/// How far the simulation has a collider ahead of where it is drawn. A character meets it where it is drawn.
btVector3 LeadOf(const ColliderState& collider)
{
    const BodyState* body = collider.placement.body;
    if (body == nullptr || !body->IsGliding())
        return Uniform(0);
    const btVector3 middle = collider.GetLocalPose().getOrigin();
    return body->GetPose()(middle) - body->GetShownPose()(middle);
}

} // namespace

CharacterMove::CharacterMove(Dynamics& dynamics, const CharacterController& settings, const ColliderState& capsule)
    : _dynamics(&dynamics), _capsule(&capsule), _skin(SkinLimits.Nearest(settings.GetSkinWidth())), _reach(_skin),
      _stepOffset(LengthLimits.Nearest(settings.GetStepOffset())),
      _flatFrom(std::cos(btRadians(SlopeLimits.Nearest(settings.GetSlopeLimit()))) - 1e-4),
      _outcome{capsule.GetPose().getOrigin()}
{
}

PlacedConvex CharacterMove::GetProbe(const btVector3& offset) const
{
    return PlacedConvex::Of(*_capsule, btTransform(btMatrix3x3::getIdentity(), _outcome.position + offset));
}

bool CharacterMove::IsStoppedBy(const ColliderState& other) const
{
    return &other != _ignored && other.Blocks(*_capsule) &&
           !other.collider->GetTransform()->IsChildOf(_capsule->collider->GetTransform());
}

// The round end meets a step's edge at a steep angle, so this looks at the surface just behind the edge.
bool CharacterMove::IsLedge(const Obstacle& obstacle) const
{
    constexpr double Behind = 0.02;
    constexpr double Above = 0.05;
    if (obstacle.normal.y() < 0.01)
        return false;
    const btVector3 origin =
        obstacle.point + LeadOf(*obstacle.collider) - Level(obstacle.normal).normalized() * Behind + Upwards(Above);
    const std::optional<CastHit> top = CastRay(origin, Upwards(-1), 2 * Above, *obstacle.collider);
    return top && IsFlat(top->normal);
}

std::optional<CharacterMove::Obstacle> CharacterMove::Advance(const btVector3& motion)
{
    const double length = motion.length();
    if (length < Negligible)
        return std::nullopt;
    const Cast cast{GetProbe(), motion / length, length, _skin, length * 1e-4};
    std::optional<Obstacle> first;
    const auto consider = [&](const ColliderState& other)
    {
        if (!IsStoppedBy(other))
            return;
        const btVector3 lead = LeadOf(other);
        Cast ahead = cast;
        ahead.probe = GetProbe(lead);
        const std::optional<CastHit> hit = Sweep(ahead, other);
        if (hit &&
            (!first || std::tie(hit->distance, other.serial) < std::tie(first->distance, first->collider->serial)))
            first = Obstacle{{hit->distance, hit->point - lead, hit->normal}, &other, cast.direction};
    };
    _dynamics->ForEachAlong(cast.probe.GetBounds().Grown(_reach), cast.direction, length, consider);
    _outcome.position += first ? cast.direction * first->distance : motion;
    if (first)
        first->isGround = IsFlat(first->normal) || IsLedge(*first);
    return first;
}

void CharacterMove::Note(const Obstacle& obstacle)
{
    const bool isFalling = obstacle.direction.y() < 0;
    if (IsFlat(obstacle.normal) || (obstacle.isGround && isFalling))
    {
        _outcome.flags.below = true;
        _outcome.ground = obstacle;
    }
    else if (IsFlat(-obstacle.normal))
        _outcome.flags.above = true;
    else
        _outcome.flags.sides = true;
    if (std::ranges::count(_outcome.obstacles, obstacle.collider, &Obstacle::collider) == 0)
        _outcome.obstacles.push_back(obstacle);
}

void CharacterMove::Slide(btVector3 motion, bool isSideways)
{
    const btVector3 wanted = motion;
    std::optional<btVector3> lastNormal;
    for (int slide = 0; slide < MaxSlides && motion.dot(wanted) > 0; ++slide)
    {
        const std::optional<Obstacle> obstacle = Advance(motion);
        if (!obstacle)
            return;
        Note(*obstacle);
        if (!isSideways && (wanted.y() < 0 ? obstacle->isGround : IsFlat(-obstacle->normal)))
            return;
        const btVector3 left = motion - obstacle->direction * obstacle->distance;
        btVector3 normal = obstacle->normal;
        // What is too steep to climb counts as an upright wall.
        if (isSideways && !IsFlat(normal) && Level(normal).length() > Negligible)
            normal = Level(normal).normalized();
        if (isSideways && IsFlat(normal))
            motion = Level(left) + Upwards(-Level(left).dot(normal) / normal.y());
        else
            motion = Along(left, normal);
        if (lastNormal && motion.dot(*lastNormal) < -Negligible * motion.length())
        {
            const btVector3 crease = lastNormal->cross(normal);
            if (crease.length() < Negligible)
                return;
            motion = crease * (left.dot(crease) / crease.length2());
        }
        lastNormal = normal;
    }
}

void CharacterMove::Ride(const btVector3& motion, const ColliderState* ground)
{
    _ignored = ground;
    if (ground != nullptr)
        _reach += LeadOf(*ground).length();
    Slide(Upwards(motion.y()), false);
    Slide(Level(motion), true);
    _ignored = nullptr;
    _outcome = {_outcome.position};
}

void CharacterMove::GiveWay(btVector3 motion, const ColliderState& pusher)
{
    _ignored = &pusher;
    for (int slide = 0; slide < MaxSlides; ++slide)
    {
        const std::optional<Obstacle> obstacle = Advance(motion);
        if (!obstacle)
            break;
        motion = Along(motion - obstacle->direction * obstacle->distance, obstacle->normal);
    }
    _ignored = nullptr;
}

void CharacterMove::Escape()
{
    for (int push = 0; push < MaxSlides; ++push)
    {
        std::optional<Obstacle> deepest;
        const auto consider = [&](const ColliderState& other)
        {
            // A dynamic body is pushed out by the next step instead.
            if (!IsStoppedBy(other) || other.IsMerged())
                return;
            if (const auto nearest =
                    FindWayOut(GetProbe(LeadOf(other)), other, deepest ? deepest->distance : _skin * 0.9))
                deepest = Obstacle{*nearest, &other};
        };
        _dynamics->ForEachIn(GetProbe().GetBounds().Grown(_reach), consider);
        if (!deepest)
            return;
        GiveWay(deepest->normal * (_skin - deepest->distance), *deepest->collider);
    }
}

bool CharacterMove::Land(double distance)
{
    const btVector3 start = _outcome.position;
    const std::optional<Obstacle> obstacle = Advance(Upwards(-distance));
    if (obstacle && obstacle->isGround)
    {
        Note(*obstacle);
        return true;
    }
    _outcome.position = start;
    return false;
}

void CharacterMove::WalkSideways(const btVector3& motion, std::optional<double> groundHeight)
{
    Outcome start = _outcome;
    Slide(motion, true);
    if (!_outcome.flags.sides || !groundHeight)
        return;

    const btVector3 from = start.position;
    Outcome blocked = std::exchange(_outcome, std::move(start));
    Advance(Upwards(_stepOffset));
    Slide(motion, true);
    const bool getsFurther = (_outcome.position - blocked.position).dot(motion.normalized()) > 10 * Negligible;
    if (!getsFurther || !Land(_outcome.position.y() - from.y() + _skin) ||
        _outcome.ground->point.y() > *groundHeight + _stepOffset + 0.001)
        _outcome = std::move(blocked);
}

void CharacterMove::Fall(double distance)
{
    const double height = _outcome.position.y();
    const bool hadSides = _outcome.flags.sides;
    Slide(Upwards(-distance), false);
    // Wedged between steep faces it must count as standing, or it could never jump out.
    if (!_outcome.ground && distance > 0.001 && height - _outcome.position.y() < distance / 100)
        if (std::optional<Obstacle> wedge = Advance(Upwards(-distance)))
        {
            wedge->isGround = true;
            _outcome.flags.sides = hadSides;
            Note(*wedge);
        }
}

void CharacterMove::Walk(const btVector3& motion, std::optional<double> groundDepth)
{
    const bool keepsToGround = groundDepth && motion.y() <= 0;
    if (motion.y() > 0)
        Slide(Upwards(motion.y()), false);
    WalkSideways(Level(motion), keepsToGround ? std::optional(_outcome.position.y() - *groundDepth) : std::nullopt);
    // Only what it ends on is ground, not a slope that it brushed on the way.
    _outcome.ground.reset();
    if (motion.y() < 0)
        Fall(-motion.y());
    if (keepsToGround && !_outcome.ground)
        Land(std::max(_stepOffset, _skin));
    _outcome.flags.below = _outcome.ground.has_value();
}

} // namespace tenon::detail
