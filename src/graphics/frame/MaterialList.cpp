#include "MaterialList.h"

#include "Ids.h"

#include <algorithm>

namespace tenon::detail
{
namespace
{

constexpr std::array TextureSlots{&MaterialData::baseColorTexture, &MaterialData::metallicRoughnessTexture,
                                  &MaterialData::normalTexture,    &MaterialData::occlusionTexture,
                                  &MaterialData::emissiveTexture,  &MaterialData::heightTexture};

bool Reads(const MaterialData& material, const TextureData* texture)
{
    return std::ranges::any_of(TextureSlots, [&](auto slot) { return (material.*slot).get() == texture; });
}

} // namespace

void MaterialList::BeginFrame(FramePacket& packet)
{
    constexpr std::uint64_t Patience = 1024;
    _packet = &packet;
    packet.materials.clear();
    if (++_frame % Patience == 0)
        std::erase_if(_places, [this](const auto& entry) { return entry.second.frame + Patience < _frame; });
}

std::uint32_t MaterialList::Add(const MaterialData& base, const MaterialOverrides& overrides, const TextureData* target)
{
    const TextureData* texture = overrides.baseColorTexture.get();
    const bool readsTarget = target != nullptr && (texture == target || Reads(base, target));
    const Key key{&base, texture, readsTarget ? target : nullptr, overrides.blend.value_or(base.blend),
                  overrides.unlit.value_or(base.unlit)};
    Place& place = _places[key];
    if (place.frame == _frame)
        return place.index;

    place = {_frame, static_cast<std::uint32_t>(_packet->materials.size())};
    MaterialData& material = _packet->materials.emplace_back(base);
    material.blend = key.blend;
    material.unlit = key.unlit;
    if (texture != nullptr)
        material.baseColorTexture = overrides.baseColorTexture;
    for (const auto slot : TextureSlots)
        if ((material.*slot).get() == key.leftOut)
            material.*slot = nullptr;
    return place.index;
}

std::size_t MaterialList::KeyHash::operator()(const Key& key) const
{
    return MixBits(std::bit_cast<std::uintptr_t>(key.base) ^ MixBits(std::bit_cast<std::uintptr_t>(key.texture)));
}

} // namespace tenon::detail
