#pragma once

#include "frame/CameraViews.h"
#include "frame/LightClusters.h"
#include "meshes/MeshDrawer.h"
#include "meshes/Probes.h"
#include "sprites/BillboardDrawer.h"
#include "sprites/ParticleDrawer.h"

namespace tenon
{

/// Describes what a world's cameras see, at the size and quality of its Screen. It keeps its buffers, so a steady frame
/// allocates nothing. Every packet that it builds must be drawn, by one renderer: environment maps build up over
/// frames.
class FrameBuilder
{
public:
    /// The packet is good until the next call.
    const FramePacket& Build(World& world);

    using AddDraws = FunctionRef<void(const detail::ViewContext&)>;
    /// The same for an `eye` in place of the cameras that draw on the screen: with no UI, and with what `addDraws`
    /// adds.
    const FramePacket& BuildFrom(const detail::ViewRequest& eye, World& world, AddDraws addDraws);

private:
    void AddViews(World& world, const detail::ViewRequest* eye, AddDraws addDraws);
    void EmptyPacket(const detail::WorldState& world);
    void AddView(const detail::WorldState& world, const detail::ViewRequest& request, AddDraws addDraws);
    void AddShadows(const detail::WorldState& world, const detail::ViewRequest& request, View& view);

    FramePacket _packet;
    const Light* _sun = nullptr;
    detail::MaterialList _materials;
    detail::DrawQueue _queue;
    detail::CameraViews _cameras;
    detail::LightClusters _lights;
    detail::MeshList _meshList;
    detail::MeshDrawer _meshes;
    detail::Probes _probes;
    detail::ParticleDrawer _particles;
    detail::BillboardDrawer _billboards;
};

} // namespace tenon
