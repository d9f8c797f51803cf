#pragma once

#include "ScratchScene.h"

namespace tenon::detail
{

/// Works out which objects and components are the same in two versions of a scene file and in the live scene.
class SceneMatch
{
public:
    /// The two may be one and the same.
    SceneMatch(WorldState& world, const Scene& scene, const ScratchScene& before, const ScratchScene& after);

    /// These take the slots of objects and components alike, and give 0 for none.
    Slot BeforeOf(Slot after) const { return Find(_beforeOf, after); }
    Slot AfterOf(Slot before) const { return Find(_afterOf, before); }
    /// From either version. What the game has destroyed has none.
    Slot LiveOf(Slot scratch) const;
    /// For something new, once it has been made.
    void SetLive(Slot after, Slot live) { _liveOf[after] = live; }

private:
    using SlotMap = std::unordered_map<Slot, Slot>;

    static Slot Find(const SlotMap& map, Slot key);
    void MatchLive(WorldState& world, const Scene& scene, const ScratchScene& before);
    void MatchVersions(const ScratchScene& before, const ScratchScene& after);

    SlotMap _beforeOf;
    SlotMap _afterOf;
    SlotMap _liveOf;
};

} // namespace tenon::detail
