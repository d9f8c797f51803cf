#include "PacketCheck.h"

#include <tenon/core/Error.h>

#include <fmt/core.h>

#include <algorithm>

namespace tenon::gpu
{
namespace
{

/// A part of the packet, for messages.
struct Part
{
    std::string_view kind;
    std::size_t index = 0;

    [[noreturn]] void Fail(std::string_view cause) const
    {
        throw Error(fmt::format("{} {} of the frame {}", kind, index, cause));
    }

    void Need(Range range, std::size_t available, std::string_view items) const
    {
        if (const std::uint64_t end = std::uint64_t{range.first} + range.count; end > available)
            Fail(fmt::format("needs {} {}, and there are {}", end, items, available));
    }

    void NeedFlat(const SharedTexture& texture) const
    {
        if (texture && texture->isCube)
            Fail("has a cube where it needs a flat texture");
    }
};

void CheckDraw(const Part& part, const FramePacket& packet, const MeshDraw& draw)
{
    if (!draw.mesh)
        part.Fail("has no mesh");
    if (draw.environment && !draw.environment->isCube)
        part.Fail("has an environment that is not a cube");
    part.Need({draw.material, 1}, packet.materials.size(), "materials");
    part.Need(draw.instances, packet.instanceIndices.size(), "instance indices");
}

void CheckDraw(const Part& part, const FramePacket& packet, const SpriteDraw& draw)
{
    part.Need({draw.material, 1}, packet.materials.size(), "materials");
    part.Need(draw.sprites, draw.lasting ? draw.lasting->size() : packet.sprites.size(), "sprites");
}

void CheckDraw(const Part& part, const FramePacket& packet, const TerrainDraw& draw)
{
    for (const SharedTexture* map : {&draw.heights, &draw.normals, &draw.blend})
    {
        if (!*map)
            part.Fail("is a terrain that lacks its heights, normals or blend");
        part.NeedFlat(*map);
    }
    for (const TerrainLayerData& layer : draw.layers)
        part.NeedFlat(layer.texture);
    part.Need(draw.patches, packet.terrainPatches.size(), "terrain patches");
}

void CheckDraw(const Part& part, const FramePacket& packet, const LineDraw& draw)
{
    part.Need(draw.vertices, packet.lineVertices.size(), "line vertices");
}

void CheckMaterial(const Part& part, const MaterialData& material)
{
    for (const SharedTexture* texture :
         {&material.baseColorTexture, &material.metallicRoughnessTexture, &material.normalTexture,
          &material.occlusionTexture, &material.emissiveTexture, &material.heightTexture})
        part.NeedFlat(*texture);
}

void CheckInstanceIndices(const FramePacket& packet)
{
    const std::size_t staticCount = packet.staticInstances ? packet.staticInstances->size() : 0;
    for (std::size_t place = 0; place < packet.instanceIndices.size(); ++place)
    {
        const bool isStatic = (packet.instanceIndices[place] & FramePacket::StaticBit) != 0;
        const std::uint32_t index = packet.instanceIndices[place] & ~FramePacket::StaticBit;
        const std::size_t count = isStatic ? staticCount : packet.instances.size();
        if (index >= count)
            Part{"instance index", place}.Need({index, 1}, count, isStatic ? "static instances" : "instances");
    }
}

void CheckOverlay(const Overlay& overlay)
{
    for (std::size_t index = 0; index < overlay.batches.size(); ++index)
    {
        const Part part{"overlay batch", index};
        part.Need(overlay.batches[index].vertices, overlay.vertices.size(), "vertices");
        part.NeedFlat(overlay.batches[index].texture);
    }
}

void CheckLocalLights(const Part& part, const FramePacket& packet, const View& view)
{
    if (view.localLights.count > FramePacket::MaxLocalLights)
        part.Fail(fmt::format("has {} local lights, and the most is {}", view.localLights.count,
                              FramePacket::MaxLocalLights));
    part.Need(view.localLights, packet.localLights.size(), "local lights");
    if (view.localLights.count == 0)
        return;
    part.Need({view.firstLightCell, LightGrid::CellCount}, packet.lightCells.size(), "light cells");
    for (const Range& cell : std::span(packet.lightCells).subspan(view.firstLightCell, LightGrid::CellCount))
    {
        part.Need(cell, packet.cellLights.size(), "lights in cells");
        for (const std::uint32_t light : std::span(packet.cellLights).subspan(cell.first, cell.count))
            part.Need({light, 1}, view.localLights.count, "local lights of its own");
    }
}

void CheckViewport(const Part& part, const View& view, VkExtent2D size, const Device& device)
{
    if (view.target)
    {
        if (!view.target->isTarget)
            part.Fail("draws into a texture that is not a target");
        part.Need({view.targetFace, 1}, view.target->isCube ? 6 : 1, "faces in its target");
        size = {view.target->width, view.target->height};
    }
    const auto [x, y, width, height] = view.viewport;
    if (x < 0 || y < 0 || width <= 0 || height <= 0 || std::int64_t{x} + width > size.width ||
        std::int64_t{y} + height > size.height)
        part.Fail(fmt::format("has a viewport of {}x{} at ({}, {}), which is empty or not inside {}x{}", width, height,
                              x, y, size.width, size.height));
    device.CheckPictureSize(width, height);
}

void CheckShadows(const Part& part, const FramePacket& packet, const View& view, const Device& device)
{
    part.Need({0, view.cascadeCount}, View::MaxCascades, "cascades");
    for (const ShadowCascade& cascade : std::span(view.cascades).first(view.cascadeCount))
        part.Need(cascade.casters, packet.draws.size(), "draws");
    const std::uint32_t maxSide = device.GetAdapter().properties.limits.maxImageDimension2D;
    if (view.cascadeCount > 0 && (packet.shadowMapSize == 0 || packet.shadowMapSize > maxSide))
        part.Fail(fmt::format("has shadow maps of {} texels on a side, which must be from 1 to {}",
                              packet.shadowMapSize, maxSide));
}

} // namespace

void CheckPacket(const FramePacket& packet, VkExtent2D screenSize, const Device& device)
{
    for (std::size_t index = 0; index < packet.draws.size(); ++index)
        std::visit([&](const auto& draw) { CheckDraw({"draw", index}, packet, draw); }, packet.draws[index]);
    for (std::size_t index = 0; index < packet.materials.size(); ++index)
        CheckMaterial({"material", index}, packet.materials[index]);
    CheckInstanceIndices(packet);
    CheckOverlay(packet.overlay);
    for (std::size_t index = 0; index < packet.views.size(); ++index)
    {
        const Part part{"view", index};
        const View& view = packet.views[index];
        CheckViewport(part, view, screenSize, device);
        part.Need(view.opaque, packet.draws.size(), "draws");
        part.Need(view.late, packet.draws.size(), "draws");
        CheckShadows(part, packet, view, device);
        CheckLocalLights(part, packet, view);
    }
}

} // namespace tenon::gpu
