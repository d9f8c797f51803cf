#include "PacketBuffers.h"

#include "DrawUniforms.h"

#include <algorithm>

namespace tenon::gpu
{
namespace
{

MaterialUniforms MakeUniforms(const MaterialData& material)
{
    // The least that Vulkan promises, and odd, as the spacing is.
    constexpr float MostPieces = 63;
    return {.baseColor = ToLinear(material.baseColor),
            .emission = material.emissiveColor.ToLinear() * material.emissiveIntensity,
            .alphaCutoff = material.alphaCutoff,
            .tiling = material.tiling,
            .offset = material.offset,
            .metallic = material.metallic,
            .roughness = material.roughness,
            .normalStrength = material.normalStrength,
            .displacement = material.displacement,
            .tessellation = Mathf::Clamp(material.tessellation, 1, MostPieces),
            .hiding = material.blend == BlendMode::Additive ? 0.0f : 1.0f,
            .parameters = material.parameters};
}

} // namespace

void PacketBuffers::Load(const Recording& recording)
{
    const FramePacket& packet = recording.packet;
    StreamBuffer& stream = recording.frame.stream;
    InstanceStore& instances = recording.kit.instances;
    instances.Load(recording.frame, packet);
    instanceIndices = stream.Allocate(std::span(packet.instanceIndices).size_bytes());
    std::ranges::transform(packet.instanceIndices, instanceIndices.As<std::uint32_t>(),
                           [&instances](std::uint32_t index) { return instances.Locate(index); });

    sprites = stream.Push(std::as_bytes(std::span(packet.sprites)));
    terrainPatches = stream.Push(std::as_bytes(std::span(packet.terrainPatches)));
    lineVertices = stream.Push(std::as_bytes(std::span(packet.lineVertices)));
    _materialSets.assign(packet.materials.size(), VK_NULL_HANDLE);
}

VkDescriptorSet PacketBuffers::GetMaterialSet(const Recording& recording, std::uint32_t material)
{
    VkDescriptorSet& set = _materialSets[material];
    if (set)
        return set;

    const MaterialData& data = recording.packet.materials[material];
    const Sampling sampling = recording.ChooseSampling(data.wrap, data.filter);
    const bool isOpaque = data.blend == BlendMode::Opaque;
    const Sampling colorSampling = recording.ChooseSampling(data.wrap, data.filter, isOpaque);
    const auto measure = [&](const SharedTexture& texture)
    { return recording.Sample(texture, ColorSpace::Linear, sampling); };
    set = recording.MakeMaterialSet(
        BytesOf(MakeUniforms(data)),
        {recording.Sample(data.baseColorTexture, isOpaque ? ColorSpace::Srgb : ColorSpace::SrgbWithOpacity,
                          colorSampling),
         measure(data.metallicRoughnessTexture), measure(data.normalTexture), measure(data.occlusionTexture),
         recording.Sample(data.emissiveTexture, ColorSpace::Srgb, sampling), measure(data.heightTexture)});
    return set;
}

} // namespace tenon::gpu
