#pragma once

#include "Lifecycle.h"

#include <tenon/scene/Ref.h>

#include <queue>

namespace tenon::detail
{

/// Destroying has three steps. The call kills: Refs turn false and updates stop. Late in the frame come OnDisable and
/// OnDestroy. Only when no hook is left to run does the memory go.
class Destruction
{
public:
    explicit Destruction(WorldState& world) : _world(&world) {}

    void KillTree(Node root);
    /// Not a Transform. Lookups miss it from now on.
    void KillComponent(Slot slot);

    /// For a Transform, its object.
    void Schedule(Component* target, float delay);
    void KillWhatIsDue();

    bool HasPendingWork() { return !_farewells.empty() || _objects.PeekLowest() || !_components.empty(); }
    /// Calls the hooks of those killed so far; false if there were none. Those that they kill wait for the next call.
    bool RunFarewells();
    bool IsInFarewell() const { return !_farewellsInHand.empty(); }
    /// Every farewell has been run.
    void FreeMemory();
    /// Both, until nothing is left.
    void Finish();

private:
    struct Appointment
    {
        double time;
        std::uint64_t sequence;
        Ref<Component> target;

        bool operator>(const Appointment& other) const
        {
            return std::tie(time, sequence) > std::tie(other.time, other.sequence);
        }
    };

    void Kill(Slot slot);

    WorldState* _world;
    std::priority_queue<Appointment, std::vector<Appointment>, std::greater<>> _appointments;
    std::uint64_t _appointmentCount = 0;
    // Each list has a twin that is being worked through, while hooks and destructors add to the first.
    std::vector<Turn> _farewells;
    std::vector<Turn> _farewellsInHand;
    /// A set, so that they are freed in storage order.
    IndexSet _objects;
    std::vector<Node> _objectsInHand;
    std::vector<Slot> _components;
    std::vector<Slot> _componentsInHand;
};

} // namespace tenon::detail
