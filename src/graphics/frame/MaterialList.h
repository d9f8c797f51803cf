#pragma once

#include "FramePacket.h"

#include <optional>
#include <unordered_map>

namespace tenon::detail
{

/// What one use of a material changes in it.
struct MaterialOverrides
{
    std::optional<BlendMode> blend{};
    std::optional<bool> unlit{};
    SharedTexture baseColorTexture{};
};

/// Fills a packet's materials, with each that is drawn once.
class MaterialList
{
public:
    void BeginFrame(FramePacket& packet);

    /// `base` stays where it is until the frame ends. The result does not read `target`, which is being drawn into.
    std::uint32_t Add(const MaterialData& base, const MaterialOverrides& overrides, const TextureData* target);

private:
    struct Key
    {
        const MaterialData* base;
        const TextureData* texture;
        const TextureData* leftOut;
        BlendMode blend;
        bool unlit;

        bool operator==(const Key&) const = default;
    };

    struct KeyHash
    {
        std::size_t operator()(const Key& key) const;
    };

    struct Place
    {
        std::uint64_t frame = 0;
        std::uint32_t index = 0;
    };

    FramePacket* _packet = nullptr;
    std::uint64_t _frame = 0;
    /// Entries outlast their frame only so that the next need not allocate them again.
    std::unordered_map<Key, Place, KeyHash> _places;
};

inline bool IsBlended(BlendMode blend)
{
    return blend == BlendMode::Transparent || blend == BlendMode::Additive;
}

} // namespace tenon::detail
