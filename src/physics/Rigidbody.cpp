#include <tenon/physics/Rigidbody.h>

#include "Builtins.h"
#include "PhysicsWorld.h"
#include "ValueLimits.h"

namespace tenon
{
namespace
{

using detail::PhysicsWorld;
using detail::ToBullet;
using detail::ToVec3;
using detail::VelocityLimits;

[[maybe_unused]] const auto& RigidbodyRegistration = detail::RegisterBuiltin<Rigidbody>();

/// The simulation is shared, so a parallel script's change to it waits for the end of the phase.
template <class Work>
bool Defers(const Rigidbody& body, const Work& work)
{
    return detail::WorldState::Of(body).parallel.Queue(work);
}

bool IsAtOnce(ForceMode mode)
{
    return mode == ForceMode::Impulse || mode == ForceMode::VelocityChange;
}

bool IgnoresMass(ForceMode mode)
{
    return mode == ForceMode::Acceleration || mode == ForceMode::VelocityChange;
}

void MoveTo(detail::BodyState& body, FunctionRef<void(btTransform&)> change)
{
    detail::Dynamics& dynamics = PhysicsWorld::Of(*body.rigidbody).Sync();
    if (body.hasProblem)
        return;
    if (body.isKinematic)
    {
        body.target = body.target.value_or(body.GetPose());
        change(*body.target);
        return;
    }
    btTransform shown = body.GetShownPose();
    change(shown);
    const btTransform from = body.movedFrom.value_or(body.GetPose());
    body.Teleport(dynamics, change);
    body.Show(shown);
    if (body.interpolates && detail::WorldState::Of(*body.rigidbody).clock.inFixedStep)
        body.movedFrom = from;
}

} // namespace

void Axes::Reflect(TypeBuilder<Axes>& type)
{
    type.Field("x", &Axes::x);
    type.Field("y", &Axes::y);
    type.Field("z", &Axes::z);
}

Rigidbody::Rigidbody() = default;

Rigidbody::~Rigidbody()
{
    // OnDisable is skipped when hooks are nested too deep.
    if (_state)
        PhysicsWorld::Of(*this).Remove(std::move(_state));
}

void Rigidbody::Reflect(TypeBuilder<Rigidbody>& type)
{
    detail::MassLimits.Bound(AnnouncedField<&Rigidbody::_mass>(type, "mass")).Tooltip("In kilograms");
    detail::DragLimits.Bound(AnnouncedField<&Rigidbody::_drag>(type, "drag"));
    detail::DragLimits.Bound(AnnouncedField<&Rigidbody::_angularDrag>(type, "angularDrag"));
    AnnouncedField<&Rigidbody::_useGravity>(type, "useGravity");
    AnnouncedField<&Rigidbody::_isKinematic>(type, "isKinematic").Tooltip("Only scripts move it");
    AnnouncedField<&Rigidbody::_freezePosition>(type, "freezePosition");
    AnnouncedField<&Rigidbody::_freezeRotation>(type, "freezeRotation");
    AnnouncedField<&Rigidbody::_continuous>(type, "continuous").Tooltip("Keeps it from passing through thin things");
    AnnouncedField<&Rigidbody::_interpolate>(type, "interpolate").Tooltip("Smooths its motion between fixed steps");
    type.Property<&Rigidbody::GetVelocity, &Rigidbody::SetVelocity>("velocity");
    type.Property<&Rigidbody::GetAngularVelocity, &Rigidbody::SetAngularVelocity>("angularVelocity")
        .Tooltip("In radians a second");
}

void Rigidbody::SetMass(float kilograms)
{
    if (detail::MassLimits.Accept(*this, "mass", kilograms))
        Change(_mass, kilograms);
}

void Rigidbody::SetDrag(float drag)
{
    if (detail::DragLimits.Accept(*this, "drag", drag))
        Change(_drag, drag);
}

void Rigidbody::SetAngularDrag(float drag)
{
    if (detail::DragLimits.Accept(*this, "angularDrag", drag))
        Change(_angularDrag, drag);
}

Vec3 Rigidbody::GetVelocity() const
{
    return _state ? ToVec3(_state->actor->getLinearVelocity()) : _velocity;
}

void Rigidbody::SetVelocity(const Vec3& velocity)
{
    if (Defers(*this, [this, velocity] { SetVelocity(velocity); }) ||
        !VelocityLimits.Accept(*this, "velocity", velocity))
        return;
    if (!_state)
        _velocity = velocity;
    else if (!_isKinematic && velocity != GetVelocity())
    {
        _state->actor->setLinearVelocity(ToBullet(velocity) * _state->actor->getLinearFactor());
        _state->actor->activate();
    }
}

Vec3 Rigidbody::GetAngularVelocity() const
{
    return _state ? ToVec3(_state->actor->getAngularVelocity()) : _angularVelocity;
}

void Rigidbody::SetAngularVelocity(const Vec3& velocity)
{
    if (Defers(*this, [this, velocity] { SetAngularVelocity(velocity); }) ||
        !VelocityLimits.Accept(*this, "angularVelocity", velocity))
        return;
    if (!_state)
        _angularVelocity = velocity;
    else if (!_isKinematic && velocity != GetAngularVelocity())
    {
        _state->actor->setAngularVelocity(ToBullet(velocity) * _state->actor->getAngularFactor());
        _state->actor->activate();
    }
}

Vec3 Rigidbody::GetPointVelocity(const Vec3& point) const
{
    return GetVelocity() + Vec3::Cross(GetAngularVelocity(), point - GetWorldCenterOfMass());
}

Vec3 Rigidbody::GetPosition() const
{
    if (!_state)
        return GetTransform()->GetPosition();
    PhysicsWorld::Of(*this).SyncUnlessParallel();
    return ToVec3(_state->GetPose().getOrigin());
}

Quat Rigidbody::GetRotation() const
{
    if (!_state)
        return GetTransform()->GetRotation();
    PhysicsWorld::Of(*this).SyncUnlessParallel();
    return detail::ToQuat(_state->GetPose().getRotation());
}

Vec3 Rigidbody::GetWorldCenterOfMass() const
{
    if (!_state)
        return GetTransform()->GetPosition();
    PhysicsWorld::Of(*this).SyncUnlessParallel();
    return ToVec3(_state->actor->getCenterOfMassPosition());
}

void Rigidbody::MovePosition(const Vec3& position)
{
    if (Defers(*this, [this, position] { MovePosition(position); }) ||
        !detail::PositionLimits.Accept(*this, "MovePosition's position", position))
        return;
    if (_state)
        MoveTo(*_state, [&](btTransform& pose) { pose.setOrigin(ToBullet(position)); });
    else
        GetTransform()->SetPosition(position);
}

void Rigidbody::MoveRotation(const Quat& rotation)
{
    if (Defers(*this, [this, rotation] { MoveRotation(rotation); }))
        return;
    if (!detail::IsRotation(rotation))
        detail::ReportField(*this, "MoveRotation's rotation", "is all zeros, or not a number");
    else if (_state)
        MoveTo(*_state, [&](btTransform& pose) { pose.setRotation(ToBullet(rotation)); });
    else
        GetTransform()->SetRotation(rotation);
}

void Rigidbody::AddForce(const Vec3& force, ForceMode mode)
{
    if (Defers(*this, [this, force, mode] { AddForce(force, mode); }) ||
        !detail::ForceLimits.Accept(*this, "AddForce's force", force) || !_state || _isKinematic || force == Vec3::Zero)
        return;
    detail::Actor& actor = *_state->actor;
    const btVector3 push = ToBullet(force) * (IgnoresMass(mode) ? actor.getMass() : 1);
    if (IsAtOnce(mode))
        actor.applyCentralImpulse(push);
    else
        actor.applyCentralForce(push);
    actor.activate();
}

void Rigidbody::AddTorque(const Vec3& torque, ForceMode mode)
{
    if (Defers(*this, [this, torque, mode] { AddTorque(torque, mode); }) ||
        !detail::ForceLimits.Accept(*this, "AddTorque's torque", torque) || !_state || _isKinematic ||
        torque == Vec3::Zero)
        return;
    PhysicsWorld::Of(*this).Sync();
    detail::Actor& actor = *_state->actor;
    btVector3 twist = ToBullet(torque);
    if (const btMatrix3x3& axes = actor.getWorldTransform().getBasis(); IgnoresMass(mode))
        twist = axes * ((twist * axes) * actor.getLocalInertia());
    if (IsAtOnce(mode))
        actor.applyTorqueImpulse(twist);
    else
        actor.applyTorque(twist);
    actor.activate();
}

void Rigidbody::AddForceAtPosition(const Vec3& force, const Vec3& point, ForceMode mode)
{
    if (Defers(*this, [this, force, point, mode] { AddForceAtPosition(force, point, mode); }) ||
        !detail::ForceLimits.Accept(*this, "AddForceAtPosition's force", force) ||
        !detail::PositionLimits.Accept(*this, "AddForceAtPosition's point", point))
        return;
    AddForce(force, mode);
    const Vec3 push = IgnoresMass(mode) ? force * detail::MassLimits.Nearest(_mass) : force;
    AddTorque(Vec3::Cross(point - GetWorldCenterOfMass(), push),
              IsAtOnce(mode) ? ForceMode::Impulse : ForceMode::Force);
}

bool Rigidbody::IsSleeping() const
{
    return _state && !_isKinematic && !_state->actor->isActive();
}

void Rigidbody::Sleep()
{
    if (Defers(*this, [this] { Sleep(); }) || !_state || _isKinematic)
        return;
    PhysicsWorld::Of(*this).Sync();
    _state->Halt();
    _state->actor->setActivationState(ISLAND_SLEEPING);
}

void Rigidbody::WakeUp()
{
    if (!Defers(*this, [this] { WakeUp(); }) && _state)
        _state->actor->activate();
}

void Rigidbody::OnEnable()
{
    if (_state)
        return;
    _state = PhysicsWorld::Of(*this).Add(*this);
    SetVelocity(_velocity);
    SetAngularVelocity(_angularVelocity);
}

void Rigidbody::OnDisable()
{
    if (!_state)
        return;
    _velocity = GetVelocity();
    _angularVelocity = GetAngularVelocity();
    PhysicsWorld::Of(*this).Remove(std::move(_state));
}

void Rigidbody::AnnounceChange()
{
    if (_state && !Defers(*this, [this] { AnnounceChange(); }))
        PhysicsWorld::Of(*this).Update(*_state);
}

} // namespace tenon
