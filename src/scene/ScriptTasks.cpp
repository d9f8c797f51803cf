#include "WorldState.h"

#include <tenon/scene/MonoBehaviour.h>

namespace tenon
{
namespace
{

using detail::WorldState;
using Kind = detail::Coroutines::Kind;

detail::Slot SlotOf(const MonoBehaviour* script)
{
    return detail::ComponentAccess::GetSlot(*script);
}

CoroutineId Start(MonoBehaviour* script, Coroutine body, Kind kind, std::string_view name = {})
{
    WorldState& world = WorldState::Of(*script);
    if (!world.parallel.IsRunning())
        return world.coroutines.Start(SlotOf(script), std::move(body), kind, name);
    world.parallel.Queue([=, kept = std::make_shared<Coroutine>(std::move(body)), name = std::string(name)]
                         { Start(script, std::move(*kept), kind, name); });
    return {};
}

void Stop(MonoBehaviour* script, Kind kind, std::string_view name = {})
{
    WorldState& world = WorldState::Of(*script);
    if (!world.parallel.Queue([=, name = std::string(name)] { Stop(script, kind, name); }))
        world.coroutines.Stop(SlotOf(script), kind, name);
}

// NOLINTNEXTLINE(performance-unnecessary-value-param): the coroutine's frame must own it
Coroutine Keep(std::function<Coroutine()> body)
{
    co_await body();
}

/// Each call is due an interval after the last was due, so that they do not drift; but none is made up for.
// NOLINTNEXTLINE(performance-unnecessary-value-param): the coroutine's frame must own it
Coroutine CallLater(std::function<void()> call, double delay, std::optional<double> interval)
{
    for (double due = Time::ElapsedTime() + delay;; due = std::max(due + *interval, Time::ElapsedTime()))
    {
        // With no time left to wait, it still must not fire while the time scale is 0.
        co_await WaitForSeconds(due - Time::ElapsedTime());
        while (interval && Time::DeltaTime() == 0)
            co_await WaitForNextFrame();
        call();
        if (!interval)
            break;
    }
}

CoroutineId Schedule(MonoBehaviour* script, std::function<void()> call, float delay, std::optional<float> interval,
                     std::string_view name = {})
{
    if (std::isfinite(delay) && interval.value_or(1) > 0 && call)
        return Start(script, CallLater(std::move(call), delay, interval), Kind::DelayedCall, name);
    Log::Error("{} on '{}' cannot invoke that: it needs a function, a finite delay and an interval above zero",
               script->GetTypeName(), script->GetName());
    return {};
}

/// Logs if it has none.
const detail::MethodInfo* FindMethod(detail::Slot slot, std::string_view name)
{
    const detail::MethodInfo* method = detail::TypeAt(slot).FindMethod(name);
    if (method == nullptr)
        Log::Error("cannot invoke {}::{} on '{}': add it to Reflect with type.Method", detail::TypeAt(slot).name, name,
                   detail::ComponentAt(slot)->GetName());
    return method;
}

CoroutineId Schedule(MonoBehaviour* script, std::string_view name, float delay, std::optional<float> interval)
{
    // By slot and name, so that it outlasts a hot reload.
    const auto call = [slot = SlotOf(script), name = std::string(name)]
    {
        if (const detail::MethodInfo* method = FindMethod(slot, name))
            CallMethod(slot, *method);
        else
            WorldState::Current().coroutines.Stop(slot, Kind::DelayedCall, name);
    };
    return FindMethod(SlotOf(script), name) != nullptr ? Schedule(script, call, delay, interval, name) : CoroutineId();
}

} // namespace

CoroutineId MonoBehaviour::StartCoroutine(Coroutine body)
{
    return tenon::Start(this, std::move(body), Kind::Coroutine);
}

CoroutineId MonoBehaviour::StartCoroutine(std::function<Coroutine()> body)
{
    return StartCoroutine(Keep(std::move(body)));
}

void MonoBehaviour::StopCoroutine(CoroutineId id)
{
    WorldState& world = WorldState::Of(*this);
    if (!world.parallel.Queue([this, id] { StopCoroutine(id); }))
        world.coroutines.Stop(id);
}

void MonoBehaviour::StopAllCoroutines()
{
    Stop(this, Kind::Coroutine);
}

CoroutineId MonoBehaviour::Invoke(std::function<void()> call, float delay)
{
    return Schedule(this, std::move(call), delay, std::nullopt);
}

CoroutineId MonoBehaviour::Invoke(std::string_view method, float delay)
{
    return Schedule(this, method, delay, std::nullopt);
}

CoroutineId MonoBehaviour::InvokeRepeating(std::function<void()> call, float delay, float interval)
{
    return Schedule(this, std::move(call), delay, interval);
}

CoroutineId MonoBehaviour::InvokeRepeating(std::string_view method, float delay, float interval)
{
    return Schedule(this, method, delay, interval);
}

void MonoBehaviour::CancelInvoke(std::string_view method)
{
    Stop(this, Kind::DelayedCall, method);
}

bool MonoBehaviour::IsInvoking(std::string_view method) const
{
    return WorldState::Of(*this).coroutines.IsRunning(SlotOf(this), Kind::DelayedCall, method);
}

} // namespace tenon
