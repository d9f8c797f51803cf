#include "Playback.h"

#include <algorithm>

namespace tenon::detail
{
namespace
{

/// In passes or seconds: sixty frames of a sixtieth, added up as floats, are one second and not a hair short of it.
constexpr double Tolerance = 1e-6;
/// Bounds on one step, whatever its length and the speeds.
constexpr int MaxTransitions = 64;
constexpr int MaxPassesWithEvents = 1000;
constexpr double Never = std::numeric_limits<double>::infinity();

} // namespace

void Playback::SetGraph(Graph graph)
{
    bool carriesOn = _fadeCount > 0;
    for (Fade& fade : std::span(_fades).first(_fadeCount))
        if (fade.state != Graph::None)
        {
            fade.state = FindNamed(graph.states, _graph.states[fade.state].name).value_or(Graph::None);
            if (fade.state == Graph::None)
                _frozen.clear();
            carriesOn = fade.state != Graph::None;
        }
    _graph = std::move(graph);
    events.clear();
    std::size_t eventCount = 0;
    for (const Graph::State& state : _graph.states)
        eventCount += state.events.size();
    events.reserve(eventCount * _fades.size());
    if (!carriesOn)
        Start(_graph.entry, 0, 0, {});
}

std::uint32_t Playback::AddState(Graph::State state)
{
    _graph.states.push_back(std::move(state));
    return static_cast<std::uint32_t>(_graph.states.size() - 1);
}

void Playback::SetNodeCount(std::size_t count)
{
    _frozen.clear();
    _frozen.reserve(count);
}

void Playback::Start(std::uint32_t state, double time, float fadeSeconds, std::span<const NodePose> shown)
{
    if (fadeSeconds <= 0)
        _fadeCount = 0;
    if (_fadeCount == _fades.size())
    {
        _frozen.assign(shown.begin(), shown.end());
        _fades[0] = {};
        _fadeCount = 1;
    }
    _fades[_fadeCount++] = {state, true, time, 0, fadeSeconds};
}

Playback::Mix Playback::MixOf(const Graph::State& state) const
{
    const double value = state.blendParameter < values.size() ? values[state.blendParameter].value : 0;
    const Graph::Motion* first = state.motions.data();
    while (first != &state.motions.back() && first[1].threshold <= value)
        ++first;
    if (first == &state.motions.back() || value <= first->threshold)
        return {first, first, 0, first->seconds};
    const double share = (value - first->threshold) / (double{first[1].threshold} - first->threshold);
    return {first, first + 1, static_cast<float>(share), first->seconds + (first[1].seconds - first->seconds) * share};
}

double Playback::RateOf(const Graph::State& state) const
{
    const double factor = state.speedParameter < values.size() ? values[state.speedParameter].value : 1;
    return state.speed * std::clamp<double>(factor, 0, AnimatorFields::MaxSpeed) / MixOf(state).seconds;
}

bool Playback::Holds(const Graph::Condition& condition) const
{
    constexpr double Equal = 1e-4;
    const double value = values[condition.parameter].value;
    switch (condition.mode)
    {
    case AnimatorConditionMode::If: return value != 0;
    case AnimatorConditionMode::IfNot: return value == 0;
    case AnimatorConditionMode::Greater: return value > condition.threshold;
    case AnimatorConditionMode::Less: return value < condition.threshold;
    case AnimatorConditionMode::Equals: return std::abs(value - condition.threshold) <= Equal;
    case AnimatorConditionMode::NotEqual: return std::abs(value - condition.threshold) > Equal;
    }
    return false;
}

double Playback::FindWait(const Graph::Transition& transition, double within) const
{
    if (transition.exitTime == 0)
        return 0;
    const double time = Current().time;
    double exit = transition.exitTime;
    // Within one pass of a loop, it is a moment that comes round again.
    if (GetState().loop && exit <= 1)
        exit += std::max(std::floor(time - exit + Tolerance) + 1, 0.0);
    if (exit <= time + Tolerance)
        return 0;
    const double rate = RateOf(GetState());
    // By the same tolerance as above, or a step could end too soon to reach the moment, yet count as past it.
    return exit <= time + rate * within + Tolerance ? std::min((exit - time) / rate, within) : Never;
}

Playback::Choice Playback::Choose(double within) const
{
    for (const std::vector<Graph::Transition>* list : {&_graph.fromAnyState, &GetState().transitions})
        for (const Graph::Transition& transition : *list)
        {
            if ((!transition.mayRestart && transition.to == Current().state) ||
                !std::ranges::all_of(transition.conditions, [this](const auto& condition) { return Holds(condition); }))
                continue;
            if (const double wait = FindWait(transition, within); wait <= within)
                return {&transition, wait};
        }
    return {};
}

// A state that begins at an exit time gets the rest of the step, so a chain of them keeps time at any frame rate.
void Playback::Advance(double seconds, std::span<const NodePose> shown)
{
    for (int count = 0; count < MaxTransitions; ++count)
    {
        const auto [transition, wait] = Choose(seconds);
        if (transition == nullptr)
            break;
        Pass(wait);
        seconds -= wait;
        for (const Graph::Condition& condition : transition->conditions)
            if (condition.isTrigger)
                values[condition.parameter] = {0, true};
        Start(transition->to, transition->offset, transition->duration, shown);
        if (wait == 0)
            break;
    }
    Pass(seconds);
}

void Playback::Pass(double seconds)
{
    // From the newest down, because a fade that ends in this step cuts short the time of all below it.
    std::size_t firstSeen = 0;
    for (std::size_t index = _fadeCount; index-- > 0;)
    {
        Fade& fade = _fades[index];
        if (fade.state != Graph::None)
        {
            const double end = fade.time + RateOf(_graph.states[fade.state]) * seconds;
            NoteEvents(fade, end);
            fade.time = end;
            fade.isFresh = false;
        }
        const double left = std::max(fade.duration - fade.elapsed, 0.0);
        fade.elapsed += seconds;
        if (seconds + Tolerance < left)
            continue;
        firstSeen = std::max(firstSeen, index);
        seconds = std::min(seconds, left);
    }
    std::shift_left(_fades.begin(), _fades.end(), static_cast<std::ptrdiff_t>(firstSeen));
    _fadeCount -= firstSeen;
}

void Playback::NoteEvents(const Fade& fade, double end)
{
    const Graph::State& state = _graph.states[fade.state];
    if (state.events.empty())
        return;
    const double after = fade.time + (fade.isFresh ? -Tolerance : Tolerance);
    const double upTo = end + Tolerance;
    const double first = state.loop ? std::max(std::ceil(after) - 1, 0.0) : 0;
    for (int pass = 0; pass < (state.loop ? MaxPassesWithEvents : 1) && first + pass <= upTo; ++pass)
        for (const Graph::Event& event : state.events)
            if (const double time = first + pass + event.time; time > after && time <= upTo)
                events.push_back({fade.state, event.index});
}

void Playback::Sample(std::span<const NodePose> rest, std::span<NodePose> pose) const
{
    std::ranges::fill(pose, NodePose{});
    float left = 1;
    for (std::size_t index = _fadeCount; index-- > 0;)
    {
        const Fade& fade = _fades[index];
        const float weight = index > 0 ? left * static_cast<float>(fade.elapsed / fade.duration) : left;
        left -= weight;
        if (fade.state == Graph::None)
        {
            AddPose(pose, _frozen.empty() ? rest : _frozen, weight);
            continue;
        }
        const Mix mix = MixOf(_graph.states[fade.state]);
        AddMotion(fade, *mix.first, weight * (1 - mix.share), rest, pose);
        AddMotion(fade, *mix.second, weight * mix.share, rest, pose);
    }
}

void Playback::AddMotion(const Fade& fade, const Graph::Motion& motion, float weight, std::span<const NodePose> rest,
                         std::span<NodePose> pose) const
{
    if (weight <= 0)
        return;
    const double phase = _graph.states[fade.state].loop ? fade.time - std::floor(fade.time) : std::min(fade.time, 1.0);
    if (motion.clip)
        motion.clip->AddTo(pose, static_cast<float>(motion.isReversed ? 1 - phase : phase), weight);
    else
        AddPose(pose, rest, weight);
}

} // namespace tenon::detail
