#pragma once

#include <tenon/scene/Ref.h>

namespace tenon
{

enum class AnimatorParameterKind : std::uint8_t
{
    Bool,
    Int,
    Float,
    /// A bool that the transition which uses it resets.
    Trigger
};

/// A value that scripts set, and the graph reads.
struct AnimatorParameter
{
    static void Reflect(TypeBuilder<AnimatorParameter>& type);

    std::string name{};
    AnimatorParameterKind kind = AnimatorParameterKind::Bool;
    /// Until a script sets another. For true, 1.
    float value = 0;
};

/// One clip of a blend tree.
struct AnimatorMotion
{
    static void Reflect(TypeBuilder<AnimatorMotion>& type);

    std::string clip{};
    /// The value of the parameter at which it plays alone.
    float threshold = 0;
    float speed = 1;
};

/// A call of a reflected method, once in each pass through a state.
struct AnimationEvent
{
    static void Reflect(TypeBuilder<AnimationEvent>& type);

    /// From 0, the clip's start, to 1, its end.
    float time = 0;
    std::string method{};
    /// With none, the first script that has the method.
    std::string script{};
    /// With none, the Animator's own object.
    Ref<GameObject> target{};
};

struct AnimatorState
{
    static void Reflect(TypeBuilder<AnimatorState>& type);

    std::string name{};
    /// With none, the clip that has the state's name.
    std::string clip{};
    /// Below zero it plays backwards.
    float speed = 1;
    /// One that multiplies the speed; below zero it counts as zero.
    std::string speedParameter{};
    /// Otherwise it holds its last pose.
    bool loop = true;
    /// With motions, the state is a blend tree: this parameter mixes them, and they take the place of the clip.
    std::string blendParameter{};
    std::vector<AnimatorMotion> motions{};
    std::vector<AnimationEvent> events{};
    /// Where an editor draws it.
    Vec2 position{};
};

enum class AnimatorConditionMode : std::uint8_t
{
    If,
    IfNot,
    Greater,
    Less,
    Equals,
    NotEqual
};

struct AnimatorCondition
{
    static void Reflect(TypeBuilder<AnimatorCondition>& type);

    std::string parameter{};
    AnimatorConditionMode mode = AnimatorConditionMode::If;
    /// For all but If and IfNot.
    float threshold = 0;
};

/// It is taken when all its conditions hold, at its exit time if it has one.
struct AnimatorTransition
{
    static void Reflect(TypeBuilder<AnimatorTransition>& type);

    /// With none, Any State.
    std::string from{};
    std::string to{};
    /// In passes through `from`, so 1 is its end. Zero is none.
    float exitTime = 0;
    /// Of the cross-fade, in seconds.
    float duration = 0.25f;
    /// Where `to` begins, from 0 to 1.
    float offset = 0;
    /// Lets a transition from Any State start `to` again while that is the current state.
    bool canTransitionToSelf = false;
    std::vector<AnimatorCondition> conditions{};
};

} // namespace tenon
