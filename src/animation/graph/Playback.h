#pragma once

#include "Graph.h"

#include <array>

namespace tenon::detail
{

struct ParameterValue
{
    /// It holds any int, and any float.
    double value = 0;
    bool isFromScript = false;
};

struct DueEvent
{
    std::uint32_t state = 0;
    /// Among that state's in the fields.
    std::uint32_t index = 0;
};

/// Where one Animator is in its graph. It touches nothing else, so any thread may move it.
class Playback
{
public:
    /// Goes on in another graph from the states of the same names, or else from its entry.
    void SetGraph(Graph graph);
    const Graph& GetGraph() const { return _graph; }
    std::uint32_t AddState(Graph::State state);
    /// The next graph begins at its entry.
    void Forget() { _fadeCount = 0; }
    /// For a model with that many nodes.
    void SetNodeCount(std::size_t count);

    /// Until it has a graph, it has no current state.
    bool HasState() const { return _fadeCount > 0; }
    const Graph::State& GetState() const { return _graph.states[Current().state]; }
    double GetTime() const { return Current().time; }
    /// Of one pass through the current state.
    double GetSeconds() const { return MixOf(GetState()).seconds; }
    bool IsFading() const { return _fadeCount > 1; }
    /// The state that is fading out, or else the current one, with its time.
    std::pair<const Graph::State*, double> GetUnderlyingState() const
    {
        const bool isLeaving = IsFading() && _fades[_fadeCount - 2].state != Graph::None;
        const Fade& fade = _fades[_fadeCount - (isLeaving ? 2 : 1)];
        return {&_graph.states[fade.state], fade.time};
    }

    /// `shown` is the latest pose, which stands in for the oldest fades if there are too many.
    void Start(std::uint32_t state, double time, float fadeSeconds, std::span<const NodePose> shown);
    void Advance(double seconds, std::span<const NodePose> shown);
    /// The rotations come out unnormalised.
    void Sample(std::span<const NodePose> rest, std::span<NodePose> pose) const;

    /// One for each of the fields' parameters.
    std::vector<ParameterValue> values;
    /// In the order that they came due. The caller takes them.
    std::vector<DueEvent> events;

private:
    /// A state that is playing, over those before it.
    struct Fade
    {
        /// None for the frozen pose.
        std::uint32_t state = Graph::None;
        /// Whether an event at its very start is still to come.
        bool isFresh = true;
        /// In passes.
        double time = 0;
        double elapsed = 0;
        double duration = 0;
    };

    /// The two motions of a state that are playing.
    struct Mix
    {
        const Graph::Motion* first;
        const Graph::Motion* second;
        /// Of the second.
        float share;
        double seconds;
    };

    struct Choice
    {
        const Graph::Transition* transition = nullptr;
        /// Seconds until it is taken.
        double wait = 0;
    };

    const Fade& Current() const { return _fades[_fadeCount - 1]; }
    Mix MixOf(const Graph::State& state) const;
    /// Passes a second.
    double RateOf(const Graph::State& state) const;
    bool Holds(const Graph::Condition& condition) const;
    /// Infinite if its exit time does not come within that many seconds.
    double FindWait(const Graph::Transition& transition, double within) const;
    Choice Choose(double within) const;
    void Pass(double seconds);
    void NoteEvents(const Fade& fade, double end);
    void AddMotion(const Fade& fade, const Graph::Motion& motion, float weight, std::span<const NodePose> rest,
                   std::span<NodePose> pose) const;

    Graph _graph;
    /// Oldest first.
    std::array<Fade, 4> _fades;
    std::size_t _fadeCount = 0;
    LocalPose _frozen;
};

} // namespace tenon::detail
