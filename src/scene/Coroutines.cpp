#include "Coroutines.h"

#include "RepeatedErrors.h"
#include "WorldState.h"

namespace tenon
{
namespace detail
{
namespace
{

constexpr int MaxDepth = 256;

/// Across worlds, so that an id from one that is gone means nothing in the next.
std::uint64_t NextTaskNumber()
{
    static std::uint64_t last = 0;
    return ++last;
}

} // namespace

CoroutineId Coroutines::Start(Slot owner, Coroutine body, Kind kind, std::string_view name)
{
    const Component& script = *ComponentAt(owner);
    if (!script.IsValid() || body.await_ready())
        return {};
    const bool isAsleep = kind == Kind::Coroutine && !script.GetGameObject()->IsActiveInHierarchy();
    if (isAsleep || _depth == MaxDepth)
    {
        Log::Error("{} on '{}' cannot start a coroutine: {}", script.GetTypeName(), script.GetName(),
                   isAsleep ? "its object is inactive" : "too many are starting one another without waiting");
        return {};
    }

    Task& task = _tasks.emplace_back(Task{NextTaskNumber(), owner, kind, std::string(name), std::move(body)});
    const CoroutineId id(task.number);
    task.body._handle.promise().wait = &task.wait;
    task.wait.next = task.body._handle;
    _byNumber[task.number] = &task;
    _byOwner[owner].push_back(&task);
    SlotState(owner).Set(HasTasks);
    Resume(task);
    return id;
}

bool Coroutines::IsRunning(Slot owner, Kind kind, std::string_view name) const
{
    return !Find(owner, kind, name).empty();
}

void Coroutines::Stop(CoroutineId id)
{
    const auto found = _byNumber.find(id._number);
    if (found == _byNumber.end())
        return;
    Task& task = *found->second;
    _byNumber.erase(found);
    if (std::vector<Task*>& siblings = _byOwner[task.owner]; std::erase(siblings, &task), siblings.empty())
    {
        _byOwner.erase(task.owner);
        SlotState(task.owner).Set(HasTasks, false);
    }
    task.isStopped = true;
    if (!task.isInside)
        task.body = Coroutine({});
}

void Coroutines::Stop(Slot owner, Kind kind, std::string_view name)
{
    for (const CoroutineId id : Find(owner, kind, name))
        Stop(id);
}

std::size_t Coroutines::StopScriptCode()
{
    std::vector<CoroutineId> ids;
    for (const Task& task : _tasks)
        if (!task.isStopped && task.name.empty())
            ids.push_back(CoroutineId(task.number));
    for (const CoroutineId id : ids)
        Stop(id);
    return ids.size();
}

std::vector<CoroutineId> Coroutines::Find(Slot owner, Kind kind, std::string_view name) const
{
    std::vector<CoroutineId> ids;
    if (const auto found = _byOwner.find(owner); found != _byOwner.end())
        for (const Task* task : found->second)
            if (task->kind == kind && (name.empty() || task->name == name))
                ids.push_back(CoroutineId(task->number));
    return ids;
}

void Coroutines::RunThoseDue(bool isFixedStep)
{
    if (_tasks.empty() || (isFixedStep && !std::exchange(_mayWaitForFixedStep, false)))
        return;
    const Profiler::Scope timing(_world->profiler, "Coroutines");
    // Those that are started from here on have had their turn.
    auto task = _tasks.begin();
    for (std::size_t left = _tasks.size(); left > 0; --left)
    {
        if (!task->isStopped && IsDue(*task, isFixedStep))
            Resume(*task);
        task = task->isStopped ? _tasks.erase(task) : std::next(task);
    }
}

bool Coroutines::IsDue(const Task& task, bool isFixedStep) const
{
    const Clock& clock = _world->clock;
    if (isFixedStep || task.wait.kind == WaitKind::FixedStep)
        return isFixedStep && task.wait.kind == WaitKind::FixedStep;
    if (task.wait.kind == WaitKind::OtherTask)
        return !_byNumber.contains(task.wait.otherTask);
    const double now = task.wait.kind == WaitKind::RealTime ? clock.unscaledElapsed : clock.elapsed;
    return task.waitingSince != clock.frameCount &&
           (task.wait.kind == WaitKind::Condition || !(task.wait.seconds > now + TimeTolerance));
}

void Coroutines::Resume(Task& task)
{
    if (!SlotState(task.owner).IsAlive())
        return;
    const Component& script = *ComponentAt(task.owner);
    const std::string_view activity = task.kind == Kind::Coroutine ? "a coroutine" : "a delayed call";
    const ScriptScope scope(TypeAt(task.owner), script.GetTransform(), activity);
    bool isOver = false;
    task.isInside = true;
    ++_depth;
    try
    {
        if (task.wait.kind != WaitKind::Condition || (*task.wait.condition)())
        {
            // Calls and returns come back here, so that no chain of them can use up the stack.
            for (task.wait.kind = WaitKind::None;
                 task.wait.kind == WaitKind::None && task.wait.next && !task.isStopped;)
                task.wait.next.resume();
            if (std::isnan(task.wait.seconds))
                LogRepeatedError(*_world,
                                 fmt::format("a coroutine of {} on '{}'", script.GetTypeName(), script.GetName()),
                                 "it cannot wait for nan seconds, and goes on in the next frame");
            task.wait.seconds +=
                task.wait.kind == WaitKind::RealTime ? _world->clock.unscaledElapsed : Time::ElapsedTime();
            task.waitingSince = _world->clock.frameCount;
            _mayWaitForFixedStep |= task.wait.kind == WaitKind::FixedStep;
        }
        isOver = !task.wait.next;
        if (isOver)
            task.body.await_resume();
    }
    catch (...)
    {
        isOver = true;
        LogRepeatedError(*_world,
                         fmt::format("{} of {} on '{}' threw", activity, script.GetTypeName(), script.GetName()),
                         DescribeException());
    }
    --_depth;
    task.isInside = false;
    if (isOver)
        Stop(CoroutineId(task.number));
    if (task.isStopped)
        task.body = Coroutine({});
}

} // namespace detail

bool CoroutineId::IsRunning() const
{
    return detail::WorldState::Current().coroutines.IsRunning(*this);
}

} // namespace tenon
