#include "Graph.h"

#include "Spelling.h"

#include <fmt/core.h>

#include <algorithm>

namespace tenon::detail
{
namespace
{

constexpr float MaxSpeed = AnimatorFields::MaxSpeed;
constexpr float Unlimited = std::numeric_limits<float>::max();

/// Names a field, and is spelt out only for a problem.
struct Path
{
    const char* name;
    std::optional<std::size_t> index{};
    const Path* outer = nullptr;

    Path Field(const char* field, std::optional<std::size_t> item = {}) const { return {field, item, this}; }

    std::string Spell() const
    {
        return fmt::format("{}.{}{}", outer != nullptr ? outer->Spell() : "Animator", name,
                           index ? fmt::format("[{}]", *index) : "");
    }
};

Graph::Motion MakeMotion(std::shared_ptr<const BoundClip> clip)
{
    const float seconds = clip ? clip->GetLength() : 1;
    return {std::move(clip), 0, seconds};
}

class GraphBuilder
{
public:
    GraphBuilder(const AnimatorFields& fields, ClipFinder findClip, ProblemSink report)
        : _fields(&fields), _findClip(findClip), _report(report)
    {
    }

    Graph Build() const
    {
        Graph graph;
        Within({"speed"}, _fields->speed, 0, MaxSpeed);
        CheckNames("parameters", _fields->parameters);
        CheckNames("states", _fields->states);
        for (std::size_t index = 0; index < _fields->states.size(); ++index)
            graph.states.push_back(BuildState({"states", index}, _fields->states[index]));
        if (graph.states.empty())
            graph.states.push_back(MakeClipState(
                _fields->clip, _fields->clip.empty() ? nullptr : FindClip({"clip"}, _fields->clip), _fields->loop));
        if (!_fields->entry.empty())
            graph.entry = FindState({"entry"}, _fields->entry, "the first is used").value_or(0);
        for (std::size_t index = 0; index < _fields->transitions.size(); ++index)
            AddTransition(graph, {"transitions", index}, _fields->transitions[index]);
        return graph;
    }

private:
    float Within(const Path& path, float value, float low, float high) const
    {
        const float nearest = Mathf::Clamp(value, low, high);
        if (nearest != value)
            _report({path.Spell(), fmt::format("{} is {} {}, which is used in its place", value,
                                               value < low ? "below" : "above", nearest)});
        return nearest;
    }

    template <class Item>
    void CheckNames(const char* list, const std::vector<Item>& items) const
    {
        for (std::size_t index = 0; index < items.size(); ++index)
        {
            const Path path{list, index};
            if (items[index].name.empty())
                _report({path.Field("name").Spell(), "it has none, so nothing can refer to it"});
            else if (FindNamed(items, items[index].name) != index)
                _report(
                    {path.Field("name").Spell(),
                     fmt::format("an earlier one is named '{}' too, and is the one that is used", items[index].name)});
        }
    }

    template <class Item>
    std::optional<std::uint32_t> Find(const Path& path, const std::vector<Item>& items, std::string_view kind,
                                      std::string_view name, std::string_view instead) const
    {
        const std::optional<std::uint32_t> found = FindNamed(items, name);
        if (!found)
            _report({path.Spell(), fmt::format("there is no {} '{}'{}; {}", kind, name,
                                               DidYouMean(name, ListNames(items)), instead)});
        return found;
    }

    std::optional<std::uint32_t> FindState(const Path& path, std::string_view name, std::string_view instead) const
    {
        return Find(path, _fields->states, "state", name, instead);
    }

    std::uint32_t FindParameter(const Path& path, std::string_view name, std::string_view instead) const
    {
        return Find(path, _fields->parameters, "parameter", name, instead).value_or(Graph::None);
    }

    std::shared_ptr<const BoundClip> FindClip(const Path& path, const std::string& name) const
    {
        std::string problem;
        std::shared_ptr<const BoundClip> clip = _findClip(name, problem);
        if (!problem.empty())
            _report({path.Spell(), problem + "; the pose at rest is shown"});
        return clip;
    }

    Graph::State BuildState(const Path& path, const AnimatorState& source) const
    {
        Graph::State state{source.name, source.loop,
                           std::abs(Within(path.Field("speed"), source.speed, -MaxSpeed, MaxSpeed))};
        if (!source.speedParameter.empty())
            state.speedParameter = FindParameter(path.Field("speedParameter"), source.speedParameter, "it is ignored");
        if (source.motions.empty())
            state.motions.push_back(
                MakeMotion(FindClip(path.Field("clip"), source.clip.empty() ? source.name : source.clip)));
        else
            state.blendParameter = FindParameter(path.Field("blendParameter"), source.blendParameter, "it counts as 0");
        for (std::size_t index = 0; index < source.motions.size(); ++index)
            state.motions.push_back(BuildMotion(path.Field("motions", index), source.motions[index]));
        for (std::uint32_t index = 0; index < source.events.size(); ++index)
        {
            const Path event = path.Field("events", index);
            const float time = Within(event.Field("time"), source.events[index].time, 0, 1);
            state.events.push_back({source.speed < 0 ? 1 - time : time, index});
        }
        for (Graph::Motion& motion : state.motions)
            motion.isReversed ^= source.speed < 0;
        std::ranges::stable_sort(state.motions, {}, &Graph::Motion::threshold);
        std::ranges::stable_sort(state.events, {}, &Graph::Event::time);
        return state;
    }

    Graph::Motion BuildMotion(const Path& path, const AnimatorMotion& source) const
    {
        Graph::Motion motion = MakeMotion(FindClip(path.Field("clip"), source.clip));
        motion.threshold = source.threshold;
        motion.seconds /= Within(path.Field("speed"), std::abs(source.speed), 1 / MaxSpeed, MaxSpeed);
        motion.isReversed = source.speed < 0;
        return motion;
    }

    void AddTransition(Graph& graph, const Path& path, const AnimatorTransition& source) const
    {
        constexpr std::string_view Instead = "the transition is never taken";
        const auto from = source.from.empty() ? Graph::None : FindState(path.Field("from"), source.from, Instead);
        const auto to = FindState(path.Field("to"), source.to, Instead);
        Graph::Transition transition{to.value_or(0), Within(path.Field("exitTime"), source.exitTime, 0, Unlimited),
                                     Within(path.Field("duration"), source.duration, 0, Unlimited),
                                     Within(path.Field("offset"), source.offset, 0, 1),
                                     from != Graph::None || source.canTransitionToSelf};
        bool isSound = from && to;
        for (std::size_t index = 0; index < source.conditions.size(); ++index)
        {
            const auto& [name, mode, threshold] = source.conditions[index];
            const Path condition = path.Field("conditions", index);
            const std::uint32_t parameter = FindParameter(condition.Field("parameter"), name, Instead);
            isSound &= parameter != Graph::None;
            if (isSound)
                transition.conditions.push_back(
                    {parameter, mode, threshold,
                     _fields->parameters[parameter].kind == AnimatorParameterKind::Trigger});
        }
        if (isSound)
            (from == Graph::None ? graph.fromAnyState : graph.states[*from].transitions)
                .push_back(std::move(transition));
    }

    const AnimatorFields* _fields;
    ClipFinder _findClip;
    ProblemSink _report;
};

} // namespace

Graph BuildGraph(const AnimatorFields& fields, ClipFinder findClip, ProblemSink report)
{
    return GraphBuilder(fields, findClip, report).Build();
}

Graph::State MakeClipState(std::string name, std::shared_ptr<const BoundClip> clip, bool loop)
{
    return {.name = std::move(name), .loop = loop, .motions = {MakeMotion(std::move(clip))}};
}

} // namespace tenon::detail
