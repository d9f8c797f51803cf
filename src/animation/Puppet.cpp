#include "Puppet.h"

#include "AnimationSystem.h"
#include "AssetAccess.h"
#include "AssetLocator.h"
#include "Bones.h"
#include "Spelling.h"
#include "graph/Events.h"

namespace tenon::detail
{

AnimatorFields& Puppet::ChangeFields()
{
    _hasChanged = true;
    return _fields;
}

void Puppet::SetClip(const std::string& clip)
{
    if (_fields.states.empty() && (!playback.HasState() || playback.GetState().name != clip))
        playback.Forget();
    if (clip != _fields.clip || !playback.HasState())
        ChangeFields().clip = clip;
}

void Puppet::SetSpeed(float speed)
{
    // Scripts set it in every frame, and the graph has nothing to do with it but to report a bad one.
    const auto isSound = [](float value) { return value >= 0 && value <= AnimatorFields::MaxSpeed; };
    _hasChanged |= !isSound(speed) && isSound(_fields.speed);
    _fields.speed = speed;
}

void Puppet::SetParameters(const std::vector<AnimatorParameter>& parameters)
{
    std::vector<ParameterValue> values;
    for (const AnimatorParameter& parameter : parameters)
    {
        const auto old = FindNamed(_fields.parameters, parameter.name);
        const bool carriesOn =
            old && playback.values[*old].isFromScript && _fields.parameters[*old].kind == parameter.kind;
        const float value =
            parameter.kind == AnimatorParameterKind::Float ? parameter.value : std::round(parameter.value);
        values.push_back(carriesOn ? playback.values[*old] : ParameterValue{value});
    }
    playback.values = std::move(values);
    ChangeFields().parameters = parameters;
}

void Puppet::Refresh()
{
    Refresh([this](const Problem& problem) { Report(problem); });
}

void Puppet::Refresh(ProblemSink report)
{
    if (WorldState::Of(*_animator).parallel.IsRunning())
        return;
    if (const Model* model = FindModel(*_animator->GetGameObject()); !IsCurrent(model)) [[unlikely]]
        Rebuild(model, report);
}

void Puppet::Report(const Problem& problem) const
{
    ReportProblem(*_animator->GetGameObject(), problem);
}

bool Puppet::IsCurrent(const Model* model) const
{
    const auto isSame = [](const Source& source) { return &AssetAccess::DataOf(*source.model) == source.data.get(); };
    return !_hasChanged && model == _model && std::ranges::all_of(_sources, isSame);
}

void Puppet::Rebuild(const Model* model, ProblemSink report)
{
    _hasChanged = false;
    _model = model;
    _sources.clear();
    if (model != nullptr)
        _sources.push_back({model, AssetAccess::ShareDataOf(*model)});
    else if (!_fields.clip.empty() || !_fields.states.empty())
        report({"Animator", "it has nothing to move; give its object a MeshRenderer with a model"});

    AnimationSystem& system = AnimationSystem::Of(WorldState::Of(*_animator));
    const std::shared_ptr<Rig> rig = system.FindRig(model);
    if (std::exchange(_rig, rig) != rig)
    {
        _local = rig ? rig->GetRest() : LocalPose();
        _pose = rig ? rig->GetRestPose() : ModelPose();
        playback.SetNodeCount(_local.size());
    }
    if (rig)
        system.ShowPoses(*model);

    Graph graph = BuildGraph(
        _fields, [this](const std::string& name, std::string& problem) { return FindClip(name, problem); }, report);
    if (_fields.states.empty() && playback.HasState())
        KeepPlayedClips(graph);
    playback.SetGraph(std::move(graph));
    Pose();
}

void Puppet::KeepPlayedClips(Graph& graph)
{
    for (const Graph::State& old : playback.GetGraph().states)
    {
        std::string problem;
        if (auto clip = FindNamed(graph.states, old.name) ? nullptr : FindClip(old.name, problem))
            graph.states.push_back(MakeClipState(old.name, std::move(clip), _fields.loop));
    }
}

std::shared_ptr<const BoundClip> Puppet::FindClip(const std::string& name, std::string& problem)
{
    if (!_rig)
        return nullptr;
    Source source = _sources[0];
    std::string part = name;
    const std::string file = name.substr(0, name.find('#'));
    if (!detail::FindClip(*source.data, name) && KindOfFile(file) == AssetKind::Model)
    {
        const Model* other = UseAsset(AssetRef<Model>(file), *_animator);
        source = {other, AssetAccess::ShareDataOf(*other)};
        if (std::ranges::count(_sources, other, &Source::model) == 0)
            _sources.push_back(source);
        if (other->IsPlaceholder())
            return nullptr;
        part = file == name ? "0" : name.substr(file.size() + 1);
    }

    const std::optional<std::size_t> index = detail::FindClip(*source.data, part);
    std::shared_ptr<const BoundClip> clip = index ? _rig->Bind(source.data, *index) : nullptr;
    if (index && !clip)
        problem = fmt::format("'{}' moves no bone that the model '{}' has", name, _model->GetName());
    else if (!index)
        problem = DescribeMissing(*source.model, "clip", part, ListClips(*source.data));
    return clip;
}

void Puppet::Wake()
{
    if (!std::exchange(_isAwake, true) && !_hasChanged)
        Pose();
}

void Puppet::Advance(double seconds)
{
    playback.Advance(seconds * Mathf::Clamp(_fields.speed, 0, AnimatorFields::MaxSpeed), _local);
    Pose();
}

void Puppet::Pose()
{
    if (!IsPosed())
        return;
    playback.Sample(_rig->GetRest(), _local);
    _rig->Place(_local, _pose);
}

bool Puppet::Start(std::string_view call, std::string_view state, float time, float fadeSeconds)
{
    std::optional<std::uint32_t> index = FindNamed(playback.GetGraph().states, state);
    std::string problem;
    if (!index && _fields.states.empty())
    {
        std::shared_ptr<const BoundClip> clip = FindClip(std::string(state), problem);
        if (problem.empty())
            index = playback.AddState(MakeClipState(std::string(state), std::move(clip), _fields.loop));
    }
    else if (!index)
        problem = fmt::format("there is no state '{}'{}", state, DidYouMean(state, ListNames(_fields.states)));
    if (!index)
    {
        Report({fmt::format("Animator.{}", call), problem});
        return false;
    }
    playback.Start(*index, time, fadeSeconds, _local);
    return true;
}

// A method may do anything to this Animator. What it makes due waits for the next frame, and a new graph drops the
// rest.
void Puppet::CallEvents()
{
    std::vector<DueEvent>& events = playback.events;
    std::size_t called = 0;
    for (const std::size_t count = events.size(); called < std::min(count, events.size()); ++called)
        if (const DueEvent event = events[called]; _animator->IsActiveAndEnabled() &&
                                                   event.state < _fields.states.size() &&
                                                   event.index < _fields.states[event.state].events.size())
            CallEvent(*_animator, _fields, event, [this](const Problem& problem) { Report(problem); });
    events.erase(events.begin(), events.begin() + static_cast<std::ptrdiff_t>(std::min(called, events.size())));
}

Quat Puppet::GetBoneRotation(int node) const
{
    Quat rotation;
    for (; node >= 0; node = _rig->GetModel().nodes[static_cast<std::size_t>(node)].parent)
        rotation = _local[static_cast<std::size_t>(node)].GetRotation() * rotation;
    return rotation.Normalized();
}

void Puppet::SetBoneRotation(std::uint32_t node, const Quat& rotation)
{
    Wake();
    _local[node].rotation =
        std::bit_cast<Float4>(GetBoneRotation(_rig->GetModel().nodes[node].parent).Inverse() * rotation);
    _rig->Place(_local, _pose);
}

} // namespace tenon::detail
