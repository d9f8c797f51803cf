#include "AnimatorFields.h"

#include <fmt/core.h>

#include <algorithm>
#include <span>

namespace tenon
{

void AnimatorParameter::Reflect(TypeBuilder<AnimatorParameter>& type)
{
    type.Field("name", &AnimatorParameter::name);
    type.Field("kind", &AnimatorParameter::kind);
    type.Field("value", &AnimatorParameter::value).Tooltip("Until a script sets another; 1 for true");
}

void AnimatorMotion::Reflect(TypeBuilder<AnimatorMotion>& type)
{
    type.Field("clip", &AnimatorMotion::clip);
    type.Field("threshold", &AnimatorMotion::threshold).Tooltip("The value at which it plays alone");
    type.Field("speed", &AnimatorMotion::speed);
}

void AnimationEvent::Reflect(TypeBuilder<AnimationEvent>& type)
{
    type.Field("time", &AnimationEvent::time).Tooltip("From 0, the clip's start, to 1, its end");
    type.Field("method", &AnimationEvent::method);
    type.Field("script", &AnimationEvent::script).Tooltip("None means the first that has the method");
    type.Field("target", &AnimationEvent::target).Tooltip("None means the Animator's own object");
}

void AnimatorState::Reflect(TypeBuilder<AnimatorState>& type)
{
    type.Field("name", &AnimatorState::name);
    type.Field("clip", &AnimatorState::clip).Tooltip("None means the clip with the state's name");
    type.Field("speed", &AnimatorState::speed).Tooltip("Below zero it plays backwards");
    type.Field("speedParameter", &AnimatorState::speedParameter).Tooltip("Multiplies the speed");
    type.Field("loop", &AnimatorState::loop);
    type.Field("blendParameter", &AnimatorState::blendParameter).Tooltip("Mixes the motions");
    type.Field("position", &AnimatorState::position).Tooltip("Where an editor draws it");
    type.Field("motions", &AnimatorState::motions).Tooltip("A blend tree, in place of the clip");
    type.Field("events", &AnimatorState::events);
}

void AnimatorCondition::Reflect(TypeBuilder<AnimatorCondition>& type)
{
    type.Field("parameter", &AnimatorCondition::parameter);
    type.Field("mode", &AnimatorCondition::mode);
    type.Field("threshold", &AnimatorCondition::threshold);
}

void AnimatorTransition::Reflect(TypeBuilder<AnimatorTransition>& type)
{
    type.Field("from", &AnimatorTransition::from).Tooltip("None means Any State");
    type.Field("to", &AnimatorTransition::to);
    type.Field("exitTime", &AnimatorTransition::exitTime).Tooltip("1 is the end of the state; 0 is none");
    type.Field("duration", &AnimatorTransition::duration).Tooltip("Of the cross-fade, in seconds");
    type.Field("offset", &AnimatorTransition::offset).Tooltip("Where the new state begins, from 0 to 1");
    type.Field("canTransitionToSelf", &AnimatorTransition::canTransitionToSelf).Tooltip("For Any State");
    type.Field("conditions", &AnimatorTransition::conditions);
}

std::optional<std::string> detail::FindNonFinite(const ValueType& type, const void* value)
{
    std::optional<std::string> found;
    if (type.kind == ValueKind::Float || type.kind == ValueKind::Vector)
    {
        const std::span parts(static_cast<const float*>(value), type.size / sizeof(float));
        if (!std::ranges::all_of(parts, [](float part) { return std::isfinite(part); }))
            return "";
    }
    else if (type.kind == ValueKind::Struct)
    {
        for (const FieldInfo& field : type.members().fields)
            if (found = FindNonFinite(*field.type, static_cast<const std::byte*>(value) + field.offset); found)
                return fmt::format(".{}{}", field.name, *found);
    }
    else if (type.kind == ValueKind::List)
    {
        for (std::size_t index = 0; index < type.count(value); ++index)
        {
            type.visitItem(const_cast<void*>(value), index, Access::Read,
                           [&](void* item) { found = FindNonFinite(type.item(), item); });
            if (found)
                return fmt::format("[{}]{}", index, *found);
        }
    }
    return found;
}

} // namespace tenon
