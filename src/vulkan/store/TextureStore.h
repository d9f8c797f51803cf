#pragma once

#include "TextureData.h"
#include "UploadCache.h"
#include "gpu/Uploader.h"

#include <optional>

namespace tenon::gpu
{

inline constexpr VkFormat LightFormat = VK_FORMAT_R16G16B16A16_SFLOAT;

/// What the bytes of an Rgba8 texture stand for.
enum class ColorSpace : std::uint8_t
{
    Srgb,
    Linear,
    /// With alpha as opacity, so that the colour of a clear texel means nothing.
    SrgbWithOpacity
};

/// A cube of light, with levels for FilterReflections to fill.
TextureSpec DescribeReflectionCube(std::uint32_t side);

/// Keeps an upload of each texture, with its mipmaps, and the picture of each target.
class TextureStore
{
public:
    TextureStore(const Device& device, Uploader& uploader);

    /// A texture that is read in both spaces is uploaded twice, because its mipmaps differ. A new target is black.
    /// Throws an Error if the data is inconsistent, or too large for the device.
    Texture& Get(const SharedTexture& data, ColorSpace space = ColorSpace::Srgb);
    void DropExpired(Graveyard& graveyard);

    const Texture& GetWhite() const { return _white; }
    const Texture& GetBlackCube() const { return _blackCube; }
    /// See MakeNoise.
    const Texture& GetNoise() const { return _noise; }

private:
    Texture Upload(const TextureData& data, ColorSpace space);
    std::optional<Texture> UploadBled(const TextureData& data);
    Texture MakeTarget(const TextureData& data);

    const Device& _device;
    Uploader& _uploader;
    Texture _white;
    Texture _blackCube;
    Texture _noise;
    UploadCache<TextureData, Texture> _linearBytes;
    UploadCache<TextureData, Texture> _others;
    /// Empty for a texture with no clear texels.
    UploadCache<TextureData, std::optional<Texture>> _bled;
};

} // namespace tenon::gpu
