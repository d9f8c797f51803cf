#include "SceneMatch.h"

#include <deque>

namespace tenon::detail
{
namespace
{

/// Pairs the objects themselves, then their components: by stored id, and the rest by type and order.
void PairUp(Node a, Node b, FunctionRef<void(Slot inA, Slot inB)> pair)
{
    pair(a.GetSlot(), b.GetSlot());
    std::vector<Slot> leftInA;
    std::vector<Slot> leftInB;
    for (const Slot slot : ComponentChain(a))
        leftInA.push_back(slot);
    for (const Slot slot : ComponentChain(b))
        leftInB.push_back(slot);
    for (const bool byId : {true, false})
        for (Slot& inA : leftInA)
        {
            const auto isSame = [&](Slot inB)
            {
                const bool haveIds = SlotState(inA).Is(HasStoredId) && SlotState(inB).Is(HasStoredId);
                return TypeAt(inA).index == TypeAt(inB).index && haveIds == byId &&
                       (!byId || ComponentAt(inA)->GetId() == ComponentAt(inB)->GetId());
            };
            if (const auto twin = inA != 0 ? std::ranges::find_if(leftInB, isSame) : leftInB.end();
                twin != leftInB.end())
            {
                pair(std::exchange(inA, 0), *twin);
                leftInB.erase(twin);
            }
        }
}

} // namespace

SceneMatch::SceneMatch(WorldState& world, const Scene& scene, const ScratchScene& before, const ScratchScene& after)
{
    MatchLive(world, scene, before);
    MatchVersions(before, after);
}

Slot SceneMatch::Find(const SlotMap& map, Slot key)
{
    const auto found = map.find(key);
    return found != map.end() ? found->second : 0;
}

Slot SceneMatch::LiveOf(Slot scratch) const
{
    const Slot own = Find(_liveOf, scratch);
    const Slot live = own != 0 ? own : Find(_liveOf, BeforeOf(scratch));
    return live != 0 && SlotState(live).IsAlive() ? live : 0;
}

void SceneMatch::MatchLive(WorldState& world, const Scene& scene, const ScratchScene& before)
{
    std::unordered_map<ObjectId, Node> byFileId;
    // What left the scene through DontDestroyOnLoad is still its file's.
    for (const std::uint16_t index : {SceneSet::IndexOf(scene), SceneSet::PersistentIndex})
        world.objects.ForEach(
            [&](Node node)
            {
                if (DataOf(node).scene == index)
                    byFileId.emplace(SceneSet::OriginOf(scene).FileIdOf(DataOf(node).id), node);
            });
    for (const Node node : before.GetObjects())
        if (const auto live = byFileId.find(DataOf(node).id); live != byFileId.end())
            PairUp(node, live->second, [this](Slot old, Slot now) { _liveOf[old] = now; });
}

void SceneMatch::MatchVersions(const ScratchScene& before, const ScratchScene& after)
{
    const auto pair = [this](Slot old, Slot now)
    {
        _afterOf[old] = now;
        _beforeOf[now] = old;
    };
    std::unordered_map<ObjectId, Node> byId;
    for (const Node node : before.GetObjects())
        byId.emplace(DataOf(node).id, node);
    for (const Node node : after.GetObjects())
        if (const auto old = byId.find(DataOf(node).id); old != byId.end())
            PairUp(old->second, node, pair);

    // In a typed file, an object with no id gets another when one is inserted above it.
    std::unordered_map<std::string_view, std::deque<Node>> byName;
    for (const Node node : before.GetObjects())
        if (AfterOf(node.GetSlot()) == 0)
            byName[DataOf(node).name].push_back(node);
    for (const Node node : after.GetObjects())
        if (const auto old = byName.find(DataOf(node).name);
            BeforeOf(node.GetSlot()) == 0 && old != byName.end() && !old->second.empty())
        {
            PairUp(old->second.front(), node, pair);
            old->second.pop_front();
        }
}

} // namespace tenon::detail
