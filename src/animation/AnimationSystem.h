#pragma once

#include "Puppet.h"

#include <set>

namespace tenon::detail
{

/// One world's rigs, and its frame's step of animation.
class AnimationSystem final : public WorldSystem
{
public:
    static AnimationSystem& Of(WorldState& world);

    /// Moves every live Animator, then what hangs from bones, and then calls the events.
    void Animate();

    /// For the model's data as it is now. Null for no model, and for a placeholder.
    std::shared_ptr<Rig> FindRig(const Model* model);
    /// Has the renderers of that model ask for poses.
    void ShowPoses(const Model& model);

    /// The line for a problem; empty if it has been given before, also for another object of the same name.
    std::string TakeLine(const GameObject& object, const Problem& problem);
    void ForgetProblems() { _reported.clear(); }

private:
    WorldState* _world = nullptr;
    std::unordered_map<const Model*, std::shared_ptr<Rig>> _rigs;
    std::set<std::string> _reported;
    /// Only within Animate.
    std::vector<Puppet*> _live;
};

/// Logs it once, from any script.
void ReportProblem(const GameObject& object, const Problem& problem);

} // namespace tenon::detail
