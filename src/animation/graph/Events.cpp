#include "Events.h"

#include "RepeatedErrors.h"
#include "ScriptScope.h"
#include "Spelling.h"
#include "WorldState.h"

namespace tenon::detail
{
namespace
{

struct Callee
{
    Slot script = 0;
    const MethodInfo* method = nullptr;
};

bool MayAnswer(const AnimationEvent& event, Slot slot)
{
    return ComponentAt(slot)->IsValid() && (event.script.empty() || TypeAt(slot).name == event.script);
}

std::string DescribeAbsence(const AnimationEvent& event, Node target)
{
    std::vector<std::string> methods;
    bool hasScript = false;
    for (const Slot slot : ComponentChain(target))
        if (MayAnswer(event, slot))
        {
            hasScript = true;
            std::ranges::copy(ListNames(TypeAt(slot).methods), std::back_inserter(methods));
        }
    if (!event.script.empty() && !hasScript)
        return fmt::format("'{}' has no script {}, so '{}' is not called", DataOf(target).name, event.script,
                           event.method);
    return fmt::format("no script on '{}' has a method '{}'{}; add it to Reflect with type.Method", DataOf(target).name,
                       event.method, DidYouMean(event.method, methods));
}

Callee FindCallee(const Component& animator, const AnimatorFields& fields, DueEvent due, ProblemSink report)
{
    const AnimationEvent& event = fields.states[due.state].events[due.index];
    const GameObject* object = event.target == Ref<GameObject>() ? animator.GetGameObject() : event.target.Get();
    if (object == nullptr)
        return {};
    for (const Slot slot : ComponentChain(Node::Of(object)))
        if (const MethodInfo* method = MayAnswer(event, slot) ? TypeAt(slot).FindMethod(event.method) : nullptr)
            return {slot, method};
    report({fmt::format("Animator.states[{}].events[{}].method", due.state, due.index),
            DescribeAbsence(event, Node::Of(object))});
    return {};
}

} // namespace

void CallEvent(const Component& animator, const AnimatorFields& fields, DueEvent event, ProblemSink report)
{
    const auto [script, method] = FindCallee(animator, fields, event, report);
    if (method == nullptr)
        return;
    try
    {
        CallMethod(script, *method);
    }
    catch (...)
    {
        LogRepeatedError(WorldState::Of(animator),
                         fmt::format("{}::{} on '{}', called by an animation event, threw", TypeAt(script).name,
                                     method->name, ComponentAt(script)->GetName()),
                         DescribeException());
    }
}

void CheckEvents(const Component& animator, const AnimatorFields& fields, ProblemSink report)
{
    for (std::uint32_t state = 0; state < fields.states.size(); ++state)
        for (std::uint32_t index = 0; index < fields.states[state].events.size(); ++index)
            FindCallee(animator, fields, {state, index}, report);
}

} // namespace tenon::detail
