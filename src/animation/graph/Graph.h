#pragma once

#include "AnimatorFields.h"
#include "Problem.h"
#include "poses/BoundClip.h"

#include <memory>

namespace tenon::detail
{

/// An Animator's graph with its names resolved and its numbers in range. Its states and parameters are numbered as
/// the fields' are; with no states there, it has one for each clip that has been played.
struct Graph
{
    static constexpr std::uint32_t None = UINT32_MAX;

    struct Motion
    {
        /// Null for the pose at rest.
        std::shared_ptr<const BoundClip> clip;
        float threshold = 0;
        /// Of one pass, with the motion's own speed.
        float seconds = 1;
        bool isReversed = false;
    };

    struct Event
    {
        /// Within a pass, whichever way the state plays.
        float time = 0;
        /// Among the state's in the fields.
        std::uint32_t index = 0;
    };

    struct Condition
    {
        std::uint32_t parameter = 0;
        AnimatorConditionMode mode = AnimatorConditionMode::If;
        float threshold = 0;
        bool isTrigger = false;
    };

    struct Transition
    {
        std::uint32_t to = 0;
        float exitTime = 0;
        float duration = 0;
        float offset = 0;
        bool mayRestart = true;
        std::vector<Condition> conditions{};
    };

    struct State
    {
        std::string name;
        bool loop = true;
        /// Never below zero.
        float speed = 1;
        std::uint32_t speedParameter = None;
        std::uint32_t blendParameter = None;
        /// At least one, by threshold.
        std::vector<Motion> motions{};
        /// By time.
        std::vector<Event> events{};
        std::vector<Transition> transitions{};
    };

    /// At least one.
    std::vector<State> states;
    std::vector<Transition> fromAnyState;
    std::uint32_t entry = 0;
};

/// Null for a clip that cannot be played; it says why in `problem`, unless that is said elsewhere.
using ClipFinder = FunctionRef<std::shared_ptr<const BoundClip>(const std::string& name, std::string& problem)>;

/// Whatever is wrong with the fields, it gives a graph that can be played.
Graph BuildGraph(const AnimatorFields& fields, ClipFinder findClip, ProblemSink report);

/// For an Animator with no states.
Graph::State MakeClipState(std::string name, std::shared_ptr<const BoundClip> clip, bool loop);

} // namespace tenon::detail
