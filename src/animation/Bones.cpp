#include "Bones.h"

#include "AnimationSystem.h"
#include "AssetAccess.h"
#include "Spelling.h"

#include <tenon/graphics/MeshRenderer.h>

namespace tenon::detail
{
namespace
{

struct Skeleton
{
    const Rig* rig = nullptr;
    const ModelPose* pose = nullptr;
};

/// With no Animator, a model is at rest.
Skeleton SkeletonOf(const GameObject& object)
{
    if (const Animator* animator = object.GetAnimator())
    {
        Puppet& puppet = Puppet::Of(*animator);
        puppet.Refresh();
        return {puppet.GetRig(), &puppet.GetPose()};
    }
    const Rig* rig = AnimationSystem::Of(Node::Of(&object).GetWorld()).FindRig(FindModel(object)).get();
    return {rig, rig != nullptr ? &rig->GetRestPose() : nullptr};
}

bool FindBone(const Rig& rig, Socket& socket)
{
    const std::vector<ModelData::Node>& nodes = rig.GetModel().nodes;
    if (socket.hint >= nodes.size() || nodes[socket.hint].name != socket.bone)
        socket.hint = rig.FindBone(socket.bone).value_or(UINT32_MAX);
    return socket.hint < nodes.size();
}

} // namespace

const Model* FindModel(const GameObject& object)
{
    const MeshRenderer* renderer = object.GetMeshRenderer();
    return renderer != nullptr ? UseAsset(renderer->GetModel(), *renderer) : nullptr;
}

std::string DescribeMissing(const Model& model, std::string_view kind, std::string_view name,
                            std::span<const std::string> known)
{
    constexpr std::size_t MostListed = 8;
    std::string hint = DidYouMean(name, known);
    if (hint.empty())
    {
        hint = known.empty() ? " (it has none" : " (it has ";
        for (std::size_t index = 0; index < std::min(known.size(), MostListed); ++index)
            hint += fmt::format("{}'{}'", index > 0 ? ", " : "", known[index]);
        hint += known.size() > MostListed ? fmt::format(" and {} more)", known.size() - MostListed) : ")";
    }
    return fmt::format("the model '{}' has no {} '{}'{}", model.GetName(), kind, name, hint);
}

std::string DescribeMissingBone(const GameObject& object, std::string_view bone)
{
    const Model* model = FindModel(object);
    if (model == nullptr)
        return fmt::format("'{}' has no model, and so no bone '{}'", object.GetName(), bone);
    const std::shared_ptr<Rig> rig = AnimationSystem::Of(Node::Of(&object).GetWorld()).FindRig(model);
    return rig && !rig->FindBone(bone) ? DescribeMissing(*model, "bone", bone, rig->ListBones()) : "";
}

void PlaceSocket(Node node, Socket& socket, ProblemSink report)
{
    const Node parent = node.GetParent();
    if (!parent || !node.GetObject()->IsValid())
        return;
    const auto [rig, pose] = SkeletonOf(*parent.GetObject());
    const bool isFound = rig != nullptr && FindBone(*rig, socket);
    Sockets::Move(node, socket, isFound ? pose->nodes[socket.hint] : Matrix3x4());
    if (std::exchange(socket.isLost, !isFound) || isFound)
        return;
    if (const std::string cause = DescribeMissingBone(*parent.GetObject(), socket.bone); !cause.empty())
        report({"bone", cause + "; it hangs from the object itself"});
}

void PlaceSocket(Node node, Socket& socket)
{
    PlaceSocket(node, socket, [node](const Problem& problem) { ReportProblem(*node.GetObject(), problem); });
}

void PlaceSocketsUnder(const GameObject& object)
{
    const auto place = [](Node child)
    {
        if (child.Is(OnBone))
            PlaceSocket(child, Sockets::Of(child));
    };
    ForEachChild(Node::Of(&object), place);
}

} // namespace tenon::detail
