#pragma once

#include "graph/Playback.h"
#include "poses/Rig.h"

#include <tenon/animation/Animator.h>

namespace tenon::detail
{

/// All of an Animator: its fields, what they mean for the model that it has now, and its pose.
class Puppet
{
public:
    explicit Puppet(const Animator& animator) : _animator(&animator) {}

    static Puppet& Of(const Animator& animator) { return *animator._puppet; }
    const Animator& GetAnimator() const { return *_animator; }

    const AnimatorFields& GetFields() const { return _fields; }
    /// The graph is built again before it is next used.
    AnimatorFields& ChangeFields();
    void SetClip(const std::string& clip);
    void SetSpeed(float speed);
    void SetUseUnscaledTime(bool uses) { _fields.useUnscaledTime = uses; }
    void SetParameters(const std::vector<AnimatorParameter>& parameters);

    /// Catches up with the fields, the renderer's model and the files of the clips; all below needs that. While
    /// parallel scripts run it does nothing.
    void Refresh();
    void Refresh(ProblemSink report);
    /// Logs it, unless that has been done.
    void Report(const Problem& problem) const;

    /// From now on its pose follows its graph. Until then, as in Edit mode, it is at rest.
    void Wake();
    /// Any thread may call it.
    void Advance(double seconds);
    /// `call` names the method, for a problem.
    bool Start(std::string_view call, std::string_view state, float time, float fadeSeconds);
    /// Calls those that are due, for as long as the Animator is live, and forgets them.
    void CallEvents();

    /// Null with no model.
    const Rig* GetRig() const { return _rig.get(); }
    const ModelPose& GetPose() const { return _pose; }
    bool IsPosed() const { return _rig && _isAwake; }
    /// In the model's space.
    Quat GetBoneRotation(int node) const;
    void SetBoneRotation(std::uint32_t node, const Quat& rotation);

    Playback playback;

private:
    /// A model that the graph was built from, as it was then.
    struct Source
    {
        const Model* model;
        std::shared_ptr<const ModelData> data;
    };

    bool IsCurrent(const Model* model) const;
    void Rebuild(const Model* model, ProblemSink report);
    void KeepPlayedClips(Graph& graph);
    std::shared_ptr<const BoundClip> FindClip(const std::string& name, std::string& problem);
    void Pose();

    const Animator* _animator;
    const Model* _model = nullptr;
    std::shared_ptr<Rig> _rig;
    /// The first is `_model`, if there is one.
    std::vector<Source> _sources;
    bool _hasChanged = true;
    bool _isAwake = false;
    LocalPose _local;
    ModelPose _pose;
    AnimatorFields _fields;
};

} // namespace tenon::detail
