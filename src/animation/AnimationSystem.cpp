#include "AnimationSystem.h"

#include "AnimationModule.h"
#include "AssetAccess.h"
#include "Bones.h"
#include "Builtins.h"
#include "SceneInspection.h"

namespace tenon::detail
{
namespace
{

const ModelPose* FindPose(const GameObject& object)
{
    const Animator* animator = object.GetAnimator();
    if (animator == nullptr)
        return nullptr;
    Puppet& puppet = Puppet::Of(*animator);
    puppet.Refresh();
    return puppet.IsPosed() ? &puppet.GetPose() : nullptr;
}

class Module final : public AnimationModule
{
public:
    Module() { animationModule = this; }

    void Animate(WorldState& world) const override
    {
        if (!world.sockets.IsEmpty() || world.components.FindPool(TypeOf<Animator>()) != nullptr)
            AnimationSystem::Of(world).Animate();
    }

    void PlaceSocket(Node node) const override { detail::PlaceSocket(node, Sockets::Of(node)); }

    void ForgetProblems(WorldState& world) const override
    {
        if (auto* system = world.FindSystem<AnimationSystem>())
            system->ForgetProblems();
    }

    bool MayHang(Node node, Node parent, std::string_view bone) const override
    {
        const std::string cause = DescribeMissingBone(*parent.GetObject(), bone);
        if (!cause.empty())
            ReportProblem(*node.GetObject(), {"Transform.AttachToBone", cause});
        return cause.empty();
    }

    void Inspect(WorldState& world, LoadedObjects& loaded, LoadReport& report) const override
    {
        InspectScene(world, loaded, report);
    }
};

const Module Registration;

} // namespace

AnimationSystem& AnimationSystem::Of(WorldState& world)
{
    auto& system = world.GetSystem<AnimationSystem>();
    system._world = &world;
    return system;
}

void AnimationSystem::Animate()
{
    // Fewer than this are posed sooner than another thread wakes.
    constexpr std::size_t Grain = 32;
    const Profiler::Scope timing(_world->profiler, "Animation");
    _live.clear();
    ForEachLive<Animator>(*_world, [this](const Animator& animator) { _live.push_back(&Puppet::Of(animator)); });
    for (Puppet* puppet : _live)
        puppet->Refresh();

    const Clock& clock = _world->clock;
    const auto advance = [&](std::size_t index)
    {
        Puppet& puppet = *_live[index];
        puppet.Advance(puppet.GetFields().useUnscaledTime ? clock.unscaledDeltaTime : clock.deltaTime);
    };
    _world->jobs.ForEach(_live.size(), Grain, advance);
    _world->sockets.ForEach([](Node node, Socket& socket) { PlaceSocket(node, socket); });
    for (Puppet* puppet : _live)
        if (!puppet->playback.events.empty())
            puppet->CallEvents();
}

std::shared_ptr<Rig> AnimationSystem::FindRig(const Model* model)
{
    if (model == nullptr || model->IsPlaceholder())
        return nullptr;
    std::shared_ptr<Rig>& rig = _rigs[model];
    if (!rig || &rig->GetModel() != &AssetAccess::DataOf(*model))
        rig = std::make_shared<Rig>(AssetAccess::ShareDataOf(*model));
    return rig;
}

void AnimationSystem::ShowPoses(const Model& model)
{
    auto& poses = _world->GetSystem<Poses>();
    poses.find = &FindPose;
    poses.models.insert(&model);
}

std::string AnimationSystem::TakeLine(const GameObject& object, const Problem& problem)
{
    std::string line = fmt::format("{}: {}", problem.field, problem.message);
    return _reported.insert(object.GetName() + '\n' + line).second ? line : "";
}

void ReportProblem(const GameObject& object, const Problem& problem)
{
    WorldState& world = Node::Of(&object).GetWorld();
    if (world.parallel.Queue([&object, problem] { ReportProblem(object, problem); }))
        return;
    if (const std::string line = AnimationSystem::Of(world).TakeLine(object, problem); !line.empty())
        Log::Error("'{}': {}", object.GetName(), line);
}

} // namespace tenon::detail
