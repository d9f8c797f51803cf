#include "ObjectStore.h"

#include "Ids.h"
#include "Prefetch.h"
#include "SlotFlags.h"
#include "Sockets.h"

namespace tenon::detail
{

static_assert(sizeof(ObjectPage) <= ObjectPage::Alignment && offsetof(ObjectPage, transforms) == 0);
static_assert(sizeof(Transform) == ObjectPage::TransformSize && sizeof(GameObject) == ObjectPage::GameObjectSize);

namespace
{

[[gnu::always_inline]] inline void PrefetchLane(Node node)
{
    const ObjectPage& page = *node.page;
    Prefetch(node.GetObject(), &node.GetRecord(), &page.positions[node.lane], &page.rotations[node.lane],
             &page.scales[node.lane], &page.states[node.lane], &node.GetFirstScript());
}

} // namespace

ObjectStore::ObjectStore(WorldState& world, ChunkNumbers& numbers, Generations& generations)
    : _world(&world), _numbers(&numbers), _generations(&generations)
{
}

ObjectId ObjectStore::NextId()
{
    constexpr std::uint64_t Seed = HashText("run time");
    return DeriveId(Seed, _idCount++);
}

Node ObjectStore::Create(std::string_view name, std::uint16_t scene, ObjectId id)
{
    const std::optional<std::size_t> hole = _holes.TakeLowest();
    const Node node = hole ? NodeAt(*hole) : TakeFreshNode();
    // Objects tend to be made in bursts, and holes are rarely in the cache.
    if (const std::optional<std::size_t> next = _holes.PeekLowest())
        PrefetchLane(NodeAt(*next));
    ::new (node.GetObject()) GameObject(name, id != ObjectId::None ? id : NextId());
    DataOf(node).scene = scene;
    DataOf(node).rootOrder = NextRootOrder();
    node.GetRecord() = {_generations->Next(), 0};
    node.page->positions[node.lane] = Vec3::Zero;
    node.page->rotations[node.lane] = Quat::Identity;
    node.page->scales[node.lane] = Vec3::One;
    node.MarkStale();
    ++_count;
    return node;
}

Node ObjectStore::CreateCopy(Node original, std::uint16_t scene)
{
    const Node copy = Create(DataOf(original).name, scene);
    DataOf(copy).activeSelf = DataOf(original).activeSelf;
    copy.GetDrawFlags() = original.GetDrawFlags();
    // Not through reflection, whose Euler angles would round the rotation.
    copy.page->positions[copy.lane] = original.page->positions[original.lane];
    copy.page->rotations[copy.lane] = original.page->rotations[original.lane];
    copy.page->scales[copy.lane] = original.page->scales[original.lane];
    if (original.Is(OnBone)) [[unlikely]]
    {
        Sockets::SetBone(copy, Sockets::BoneOf(original));
        Sockets::Of(copy) = Sockets::Of(original);
    }
    return copy;
}

void ObjectStore::Free(Node node)
{
    node.GetObject()->~GameObject();
    if (node.Is(HasParent) || node.Is(HasChildren))
    {
        node.GetLinks() = {};
        node.page->childCounts[node.lane] = 0;
    }
    if (node.Is(OnBone)) [[unlikely]]
    {
        // Its children may be gone already, and must not be marked.
        node.Clear(HasChildren);
        Sockets::SetBone(node, {});
    }
    node.page->states[node.lane] = {};
    node.GetDrawFlags() = {};
    node.GetRecord().generation = 0;
    _holes.Add(IndexOf(node));
    --_count;
}

void ObjectStore::SetFixedSlot(Node node, ComponentType kind, Slot slot)
{
    ObjectPage::Lanes<Slot>*& slots = node.page->fixedSlots[static_cast<std::size_t>(kind)];
    if (slots == nullptr)
        slots = _fixedSlots.emplace_back(std::make_unique<ObjectPage::Lanes<Slot>>()).get();
    (*slots)[node.lane] = slot;
}

Node ObjectStore::TakeFreshNode()
{
    if (_everUsed == _pages.size() * ObjectPage::Capacity)
        AddPage();
    const Node node = NodeAt(_everUsed++);
    // A Transform holds nothing but its own address, so one serves every object that ever has this lane.
    auto* transform = ::new (node.GetTransform()) Transform();
    ComponentAccess::Attach(*transform, transform, node.GetSlot());
    SlotState(node.GetSlot()).Set(Enabled);
    return node;
}

void ObjectStore::AddPage()
{
    const std::uint32_t firstChunk = _numbers->TakeGroup();
    // Not constructed: all zeros is an empty page, and lanes that are never used are never touched.
    auto* page =
        reinterpret_cast<ObjectPage*>(_memory.emplace_back(sizeof(ObjectPage), ObjectPage::Alignment).GetData());
    page->world = _world;
    page->firstSlot = firstChunk * ChunkCapacity;
    page->firstIndex = static_cast<std::uint32_t>(_everUsed);
    for (std::size_t i = 0; i < page->chunks.size(); ++i)
        chunkTable[firstChunk + i] = {page->transforms[i * ChunkCapacity].data(), &page->chunks[i], nullptr,
                                      ObjectPage::TransformSize, TypeOf<Transform>().index};
    _pages.push_back(page);
    _holes.Reserve(_pages.size() * ObjectPage::Capacity);
}

} // namespace tenon::detail
