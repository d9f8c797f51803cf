#include "MeshList.h"

#include "Builtins.h"

namespace tenon::detail
{

void MeshList::Gather(WorldState& world, FramePacket& packet, const ViewRequest* likely)
{
    _looks = &world.GetSystem<LookTable>();
    _poses = world.FindSystem<Poses>();
    _looks->Refresh(_poses);
    const ComponentPool* pool = world.components.FindPool(TypeOf<MeshRenderer>());
    const auto chunks = pool != nullptr ? pool->GetChunks() : std::span<const ComponentPool::ChunkView>();
    _spheres.MakeRoom(chunks.size() * ChunkCapacity);
    const std::size_t room = _spheres.layerBit.size();
    _renderers.resize(room);
    _matrices.resize(room);
    _batches.resize(room);
    _instances.resize(room);
    _itemPoses.resize(_poses != nullptr ? room : 0);

    AddAll(chunks, packet, likely);
    // A new list of static instances outdates the indices that were given out.
    if (_statics.Update(std::span(_renderers).first(_spheres.count), _matrices, _staticCount, packet))
        AddAll(chunks, packet, likely);
}

void MeshList::AddAll(std::span<const ComponentPool::ChunkView> chunks, FramePacket& packet, const ViewRequest* likely)
{
    _likely = likely;
    _seen.clear();
    _reflectors.clear();
    _spheres.count = _staticCount = _standInCount = _instanceCount = 0;
    const std::optional<Frustum> frustum = likely != nullptr ? std::optional(likely->GetFrustum()) : std::nullopt;
    for (const ComponentPool::ChunkView& chunk : chunks)
    {
        const std::size_t first = _spheres.count;
        AddChunk(chunk);
        if (!frustum)
            continue;
        const std::span<const std::uint32_t> seen = CullSpheres(_spheres, *frustum, likely->layerMask, _visible, first);
        UseInstances(seen, packet);
        _seen.insert(_seen.end(), seen.begin(), seen.end());
    }
}

void MeshList::UseInstances(std::span<const std::uint32_t> items, FramePacket& packet)
{
    constexpr std::size_t Ahead = 24;
    std::span<MeshInstance> written = packet.instances;
    std::uint32_t count = _instanceCount;
    std::uint32_t* indices = _instances.data();
    const MeshRenderer* const* renderers = _renderers.data();
    const Matrix3x4* const* matrices = _matrices.data();
    for (const std::uint32_t item : items)
    {
        if (indices[item] < UnusedStatic)
        {
            if (indices[item] == UnusedPosed) [[unlikely]]
            {
                indices[item] = std::exchange(count, WritePosed(item, count, packet));
                written = packet.instances;
            }
            continue;
        }
        const MeshRenderer& renderer = *renderers[item];
        if (indices[item] == UnusedStatic && _statics.IsCurrent(renderer, *matrices[item]))
        {
            indices[item] = RendererAccess::StaticIndexOf(renderer) | FramePacket::StaticBit;
            continue;
        }
        if (count == written.size()) [[unlikely]]
        {
            packet.instances.resize(count + ChunkCapacity);
            written = packet.instances;
        }
        __builtin_prefetch(written.data() + count + Ahead, 1);
        written[count].world = *matrices[item];
        written[count].color = renderer.GetColor();
        indices[item] = count++;
    }
    _instanceCount = count;
}

std::uint32_t MeshList::WritePosed(std::uint32_t item, std::uint32_t first, FramePacket& packet) const
{
    const ModelPose& pose = *_itemPoses[item];
    packet.instances.resize(std::max(packet.instances.size(), first + 1 + pose.model->joints.size()));
    std::uint32_t next = first;
    packet.instances[next++] = {*_matrices[item], _renderers[item]->GetColor()};
    for (const ModelData::Joint& joint : pose.model->joints)
        packet.instances[next++].world = pose.nodes[joint.node] * joint.fromMesh;
    return next;
}

void MeshList::AddChunk(const ComponentPool::ChunkView& chunk)
{
    static constexpr LocalBox NoBox;
    static constexpr Matrix3x4 NoMatrix;
    std::array<const LocalBox*, ChunkCapacity + SphereList::Padding> boxes;
    const std::size_t first = _spheres.count;
    const MeshRenderer** renderers = &_renderers[first];
    const Matrix3x4** matrices = &_matrices[first];
    std::uint32_t* batches = &_batches[first];
    std::uint32_t* instances = &_instances[first];
    std::uint32_t* layerBits = &_spheres.layerBit[first];
    std::size_t count = 0;
    std::size_t staticCount = 0;
    const bool areAllLive = std::ranges::count(chunk.chunk->running, UINT64_MAX) == std::ssize(chunk.chunk->running);
    const auto* const stored = reinterpret_cast<const MeshRenderer*>(chunk.storage);
    for (std::uint32_t lane = 0; lane < ChunkCapacity; ++lane)
    {
        if (!areAllLive &&
            ((chunk.chunk->flags[lane] & Live) == 0 || (chunk.chunk->records[lane].generation & 1U) == 0))
            continue;
        const MeshRenderer& renderer = stored[lane];
        if (!RendererAccess::StyleOf(renderer)->isLook) [[unlikely]]
            _looks->Assign(renderer, _poses);
        const Look& look = RendererAccess::LookOf(renderer);
        const Node node = Node::Of(renderer.GetTransform());
        const DrawFlags flags = node.GetDrawFlags();
        renderers[count] = &renderer;
        matrices[count] = &WorldMatrixOf(node);
        // The processor's own prefetching stops at the end of every memory page.
        __builtin_prefetch(&renderer + 32);
        __builtin_prefetch(matrices[count] + 32);
        batches[count] = look.index * BatchesPerLook;
        instances[count] = flags.isStatic ? UnusedStatic : Unused;
        layerBits[count] = 1U << flags.layer;
        staticCount += flags.isStatic ? 1 : 0;
        boxes[count] = &look.box;
        if ((look.isStandIn | look.reflects | look.mayBePosed | flags.ignoresFrustum) != 0) [[unlikely]]
            boxes[count] = AddUnusual(first + count, flags);
        ++count;
    }
    std::fill_n(&boxes[count], SphereList::Padding, &NoBox);
    std::fill_n(&matrices[count], SphereList::Padding, &NoMatrix);
    AppendSpheres({boxes.data(), matrices, count}, _spheres, batches);
    _staticCount += staticCount;
}

const LocalBox* MeshList::AddUnusual(std::size_t item, DrawFlags flags)
{
    static constexpr LocalBox Everywhere{{}, std::numeric_limits<float>::infinity(), {}};
    const Look& look = RendererAccess::LookOf(*_renderers[item]);
    if (look.reflects)
        _reflectors.push_back(static_cast<std::uint32_t>(item));
    if (look.isStandIn)
    {
        _standIns.resize(std::max(_standIns.size(), _standInCount + 1));
        _matrices[item] = &(_standIns[_standInCount++] = StandInMatrix(*_renderers[item]->GetTransform()));
    }
    const LocalBox* box = look.mayBePosed ? AddPose(item, look) : &look.box;
    return flags.ignoresFrustum ? &Everywhere : box;
}

const LocalBox* MeshList::AddPose(std::size_t item, const Look& look)
{
    const ModelPose* pose = _poses->find(*_renderers[item]->GetGameObject());
    if (pose == nullptr || pose->model != look.layout.get())
        return &look.box;
    _itemPoses[item] = pose;
    _batches[item] |= PosedBit;
    _instances[item] = UnusedPosed;
    LocalBox& box = _posedBoxes[item % ChunkCapacity];
    box = {pose->bounds.GetCenter(), look.box.margin, pose->bounds.GetSize() / 2};
    return &box;
}

} // namespace tenon::detail
