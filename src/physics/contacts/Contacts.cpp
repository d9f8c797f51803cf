#include "Contacts.h"

#include "PhysicsHooks.h"
#include "simulation/BodyState.h"

namespace tenon::detail
{
namespace
{

Contact::Side SideOf(const ColliderState& collider)
{
    if (const BodyState* body = collider.placement.body)
        return {collider.collider, body->rigidbody, body->rigidbody->GetGameObject()};
    return {collider.collider, {}, {}};
}

void TurnAround(Contact& contact)
{
    std::swap(contact.sides[0], contact.sides[1]);
    contact.relativeVelocity = -contact.relativeVelocity;
    contact.impulse = -contact.impulse;
    for (ContactPoint& point : contact.points)
        point.normal = -point.normal;
}

} // namespace

bool Contacts::Has(const ColliderState& a, const ColliderState& b, bool isSolid) const
{
    return _contacts.contains({isSolid, a.serial, b.serial});
}

Contact& Contacts::Touch(const ColliderState& a, const ColliderState& b, bool isSolid)
{
    const auto [entry, isNew] = _contacts.try_emplace({isSolid, a.serial, b.serial});
    Contact& contact = entry->second;
    if (isNew)
    {
        _reversedKeys.insert(entry->first.Reversed());
        contact.sides = {SideOf(a), SideOf(b)};
        contact.isSolid = isSolid;
    }
    contact.isTouching = true;
    return contact;
}

void Contacts::Deliver()
{
    _isSending = true;
    for (auto entry = _contacts.begin(); entry != _contacts.end();)
    {
        const Key key = entry->first;
        Contact& contact = entry->second;
        if (!std::exchange(contact.isTouching, false))
            Close(key, true);
        else if (contact.sides[0].collider->IsValid() && contact.sides[1].collider->IsValid() &&
                 !(contact.hasEntered && contact.isAsleep))
        {
            const Stage stage = std::exchange(contact.hasEntered, true) ? Stage::Stay : Stage::Enter;
            _inHand = contact;
            Send(_inHand, stage);
        }
        SendExits();
        // The hooks may have closed any contact, so no iterator is kept across them.
        entry = _contacts.upper_bound(key);
    }
    _isSending = false;
}

void Contacts::End(std::uint64_t serial, bool sendsExits)
{
    for (const bool isSolid : {false, true})
    {
        const Key from{isSolid, serial, 0};
        const Key to{isSolid, serial + 1, 0};
        for (auto key = _reversedKeys.lower_bound(from); key != _reversedKeys.end() && *key < to;)
            Close((key++)->Reversed(), sendsExits);
        for (auto entry = _contacts.lower_bound(from); entry != _contacts.end() && entry->first < to;)
            Close((entry++)->first, sendsExits);
    }
    if (std::exchange(_isSending, true))
        return;
    SendExits();
    _isSending = false;
}

void Contacts::Close(const Key& key, bool sendsExit)
{
    _reversedKeys.erase(key.Reversed());
    if (auto closed = _contacts.extract(key); sendsExit && closed.mapped().hasEntered)
        _ended.push_back({.sides = closed.mapped().sides,
                          .isSolid = closed.mapped().isSolid,
                          .relativeVelocity = {},
                          .impulse = {},
                          .points = {}});
}

void Contacts::SendExits()
{
    // NOLINTNEXTLINE(modernize-loop-convert): the hooks add to the list
    for (std::size_t i = 0; i < _ended.size(); ++i)
    {
        Contact contact = _ended[i];
        Send(contact, Stage::Exit);
    }
    _ended.clear();
}

void Contacts::Send(Contact& contact, Stage stage)
{
    static constexpr std::array CollisionMethods{&MonoBehaviour::OnCollisionEnter, &MonoBehaviour::OnCollisionStay,
                                                 &MonoBehaviour::OnCollisionExit};
    static constexpr std::array TriggerMethods{&MonoBehaviour::OnTriggerEnter, &MonoBehaviour::OnTriggerStay,
                                               &MonoBehaviour::OnTriggerExit};
    const auto index = static_cast<std::size_t>(stage);
    const auto hook = static_cast<Hook>(
        static_cast<std::size_t>(contact.isSolid ? Hook::OnCollisionEnter : Hook::OnTriggerEnter) + index);
    const auto call = [&](MonoBehaviour& script)
    {
        const auto& [own, other] = contact.sides;
        if (contact.isSolid)
            (script.*CollisionMethods[index])({other.collider, other.collider->GetGameObject(), other.body.Get(),
                                               own.collider, contact.relativeVelocity, contact.impulse,
                                               contact.points});
        else
            (script.*TriggerMethods[index])(other.collider);
    };
    for (int side = 0; side < 2; ++side)
    {
        const GameObject* object = contact.sides[0].collider->GetGameObject();
        CallHook(Node::Of(object), hook, call);
        if (const GameObject* body = contact.sides[0].bodyObject.Get(); body != nullptr && body != object)
            CallHook(Node::Of(body), hook, call);
        TurnAround(contact);
    }
}

} // namespace tenon::detail
