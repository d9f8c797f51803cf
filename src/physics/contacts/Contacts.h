#pragma once

#include "simulation/ColliderState.h"

#include <tenon/physics/Collision.h>
#include <tenon/physics/Rigidbody.h>
#include <tenon/scene/Ref.h>

#include <map>
#include <set>

namespace tenon::detail
{

/// Two colliders that touch. Its vectors are as the older collider sees them.
struct Contact
{
    struct Side
    {
        Collider* collider = nullptr;
        Ref<Rigidbody> body;
        /// The body's when they met, so that it gets the Exit whatever happens to the hierarchy.
        Ref<GameObject> bodyObject;
    };

    std::array<Side, 2> sides;
    bool isSolid = false;
    /// Whether the last step found it.
    bool isTouching = false;
    bool hasEntered = false;
    bool isAsleep = false;
    Vec3 relativeVelocity;
    Vec3 impulse;
    std::vector<ContactPoint> points;
};

/// The contacts that scripts listen to. Every Enter that it sends is followed by exactly one Exit, whatever the hooks
/// do meanwhile.
class Contacts
{
public:
    /// `a` is the older of the two.
    bool Has(const ColliderState& a, const ColliderState& b, bool isSolid) const;
    Contact& Touch(const ColliderState& a, const ColliderState& b, bool isSolid);

    /// Calls the hooks for what was and was not touched since the last call: triggers first, then by the colliders'
    /// ages.
    void Deliver();
    /// Ends a collider's contacts. The Exits are sent at once, or after the event that is being sent.
    void End(std::uint64_t serial, bool sendsExits);

private:
    struct Key
    {
        bool isSolid;
        std::uint64_t first;
        std::uint64_t second;

        Key Reversed() const { return {isSolid, second, first}; }
        auto operator<=>(const Key&) const = default;
    };

    enum class Stage : std::uint8_t
    {
        Enter,
        Stay,
        Exit
    };

    void Close(const Key& key, bool sendsExit);
    void SendExits();
    /// It changes the contact, so it takes a copy.
    static void Send(Contact& contact, Stage stage);

    std::map<Key, Contact> _contacts;
    /// To find those in which a collider is the younger.
    std::set<Key> _reversedKeys;
    std::vector<Contact> _ended;
    Contact _inHand;
    bool _isSending = false;
};

} // namespace tenon::detail
