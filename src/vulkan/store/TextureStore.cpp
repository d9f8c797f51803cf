#include "TextureStore.h"

#include "ColorBleeding.h"
#include "Noise.h"
#include "gpu/Mipmaps.h"

#include <tenon/core/Error.h>

#include <fmt/core.h>

#include <algorithm>

namespace tenon::gpu
{
namespace
{

constexpr std::uint32_t CubeFaces = 6;

VkFormat ChooseFormat(TexelFormat format, ColorSpace space)
{
    if (format == TexelFormat::Rgba8)
        return space == ColorSpace::Linear ? VK_FORMAT_R8G8B8A8_UNORM : VK_FORMAT_R8G8B8A8_SRGB;
    return format == TexelFormat::Rgba16F ? LightFormat : VK_FORMAT_R32_SFLOAT;
}

TextureSpec DescribeMipmapped(const TextureData& data, VkFormat format)
{
    const VkExtent2D size{data.width, data.height};
    return {.size = size,
            .format = format,
            .usage = VK_IMAGE_USAGE_SAMPLED_BIT | VK_IMAGE_USAGE_TRANSFER_SRC_BIT | VK_IMAGE_USAGE_TRANSFER_DST_BIT,
            .type = data.isCube ? VK_IMAGE_VIEW_TYPE_CUBE : VK_IMAGE_VIEW_TYPE_2D,
            .levels = CountLevels(size),
            .layers = data.isCube ? CubeFaces : 1};
}

void CheckTexture(const TextureData& data, const Adapter& adapter)
{
    const auto fail = [&data](std::string_view cause)
    {
        throw Error(
            fmt::format("a {} of {}x{} texels {}", data.isCube ? "cube" : "texture", data.width, data.height, cause));
    };

    const VkPhysicalDeviceLimits& limits = adapter.properties.limits;
    const std::uint32_t maxSide = data.isCube ? limits.maxImageDimensionCube : limits.maxImageDimension2D;
    if (data.width == 0 || data.height == 0)
        fail("is empty");
    if (data.isCube && data.width != data.height)
        fail("is not square");
    if (std::max(data.width, data.height) > maxSide)
        fail(fmt::format("is too large: {} allows {} on a side", adapter.properties.deviceName, maxSide));

    const std::size_t bytes = std::size_t{data.width} * data.height * (data.isCube ? CubeFaces : 1) *
                              (data.format == TexelFormat::Rgba16F ? 8 : 4);
    if (!data.isTarget && data.texels.size() != bytes)
        fail(fmt::format("needs {} bytes, and has {}", bytes, data.texels.size()));
}

} // namespace

TextureSpec DescribeReflectionCube(std::uint32_t side)
{
    TextureSpec spec = DescribeMipmapped({.width = side, .height = side, .isCube = true}, LightFormat);
    spec.usage |= VK_IMAGE_USAGE_STORAGE_BIT | VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT;
    // The last has four texels on a side; fewer would show their corners.
    spec.levels = std::max(spec.levels, 3U) - 2;
    return spec;
}

TextureStore::TextureStore(const Device& device, Uploader& uploader)
    : _device(device), _uploader(uploader),
      _white(Upload({.width = 1, .height = 1, .texels = {255, 255, 255, 255}}, ColorSpace::Linear)),
      _blackCube(MakeTarget({.width = 1, .height = 1, .isCube = true})), _noise(Upload(MakeNoise(), ColorSpace::Linear))
{
}

Texture& TextureStore::Get(const SharedTexture& data, ColorSpace space)
{
    if (space == ColorSpace::SrgbWithOpacity)
        if (auto& bled = _bled.Get(data, [this](const TextureData& texture) { return UploadBled(texture); }))
            return *bled;

    const bool isLinearBytes = space == ColorSpace::Linear && data->format == TexelFormat::Rgba8 && !data->isTarget;
    return (isLinearBytes ? _linearBytes : _others)
        .Get(data,
             [&](const TextureData& texture)
             {
                 CheckTexture(texture, _device.GetAdapter());
                 return texture.isTarget ? MakeTarget(texture) : Upload(texture, space);
             });
}

void TextureStore::DropExpired(Graveyard& graveyard)
{
    _linearBytes.DropExpired(graveyard);
    _others.DropExpired(graveyard);
    _bled.DropExpired(graveyard);
}

Texture TextureStore::Upload(const TextureData& data, ColorSpace space)
{
    Texture texture(_device, DescribeMipmapped(data, ChooseFormat(data.format, space)));
    _uploader.Fill(texture, std::as_bytes(std::span(data.texels)));
    return texture;
}

std::optional<Texture> TextureStore::UploadBled(const TextureData& data)
{
    CheckTexture(data, _device.GetAdapter());
    if (data.isTarget || !HasClearTexels(data))
        return std::nullopt;
    return Upload(BleedColor(data), ColorSpace::Srgb);
}

Texture TextureStore::MakeTarget(const TextureData& data)
{
    TextureSpec spec =
        data.isCube ? DescribeReflectionCube(data.width) : DescribeMipmapped(data, _device.GetAdapter().colorFormat);
    spec.usage |= VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT;
    Texture texture(_device, spec);
    _uploader.Clear(texture);
    return texture;
}

} // namespace tenon::gpu
