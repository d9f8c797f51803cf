#include "Pictures.h"

#include "Texels.h"

#include <tenon/assets/Texture.h>
#include <tenon/core/Error.h>

#include <fmt/core.h>
#include <stb_image.h>

#include <algorithm>
#include <array>
#include <cstring>

namespace tenon
{
namespace
{

/// No encoding packs more into a byte; one-bit PNG comes nearest.
constexpr std::int64_t MaxPixelsPerByte = 8300;

/// Those that stb also reads, but not safely.
bool IsOtherFormat(std::string_view bytes)
{
    return std::ranges::any_of(std::array{"GIF8", "8BPS", "BM", "P5", "P6", "S\x80\xf6"},
                               [&](const char* magic) { return bytes.starts_with(magic); });
}

/// Feeds stb, which takes the end of some formats for black pixels, and of others for a run that never ends.
class PictureReader
{
public:
    explicit PictureReader(std::string_view bytes) : _bytes(bytes)
    {
        const auto length = static_cast<int>(bytes.size());
        const auto* data = reinterpret_cast<const stbi_uc*>(bytes.data());
        if (bytes.empty())
            throw Error("the file is empty");
        if (IsOtherFormat(bytes) || stbi_info_from_memory(data, length, &_width, &_height, &_channels) == 0)
            throw Error("it is not a PNG, JPEG, TGA or HDR picture, or its header is damaged");
        if (std::max(_width, _height) > Texture::MaxSize)
            throw Error(
                fmt::format("it is {}x{}, and the limit is {} on each side", _width, _height, Texture::MaxSize));
        if (std::int64_t{_width} * _height > MaxPixelsPerByte * length)
            throw Error(
                fmt::format("its {} bytes cannot hold the {}x{} pixels that it claims", length, _width, _height));
        _isHdr = stbi_is_hdr_from_memory(data, length) != 0;
    }

    bool IsHdr() const { return _isHdr; }
    TextureData MakeBlank(TexelFormat format) const { return MakeTexture(_width, _height, format); }

    /// `load` is one of stb's functions that read through callbacks.
    template <class Sample>
    auto Decode(Sample* (*load)(const stbi_io_callbacks*, void*, int*, int*, int*, int), int channels)
    {
        const stbi_io_callbacks callbacks{Read, Skip, IsAtEnd};
        std::unique_ptr<Sample[], void (*)(void*)> samples(
            load(&callbacks, this, &_width, &_height, &_channels, channels), stbi_image_free);
        if (_wasOverrun)
            throw Error("the file is cut short");
        if (!samples)
        {
            const char* reason = stbi_failure_reason();
            throw Error(fmt::format("the picture is damaged ({})", reason != nullptr ? reason : "unreadable data"));
        }
        return samples;
    }

private:
    static int Read(void* self, char* buffer, int size)
    {
        auto& reader = *static_cast<PictureReader*>(self);
        const auto wanted = static_cast<std::size_t>(size);
        // Its first read fills its own buffer, which may fall short. A read to anywhere else is of bytes that it needs.
        if (reader._ownBuffer == nullptr)
            reader._ownBuffer = buffer;
        if (reader._bytes.size() < (buffer == reader._ownBuffer ? 1 : wanted))
        {
            reader._wasOverrun = true;
            // Zeros would be runs of no length, for ever.
            std::memset(buffer, reader._isHdr ? 0xff : 0, wanted);
            return reader._isHdr ? size : 0;
        }
        const std::size_t count = reader._bytes.copy(buffer, wanted);
        reader._bytes.remove_prefix(count);
        return static_cast<int>(count);
    }

    static void Skip(void* self, int count)
    {
        std::string_view& bytes = static_cast<PictureReader*>(self)->_bytes;
        bytes.remove_prefix(std::min(bytes.size(), static_cast<std::size_t>(std::max(count, 0))));
    }

    static int IsAtEnd(void* self) { return static_cast<PictureReader*>(self)->_bytes.empty() ? 1 : 0; }

    std::string_view _bytes;
    const char* _ownBuffer = nullptr;
    int _width = 0;
    int _height = 0;
    int _channels = 0;
    bool _isHdr = false;
    bool _wasOverrun = false;
};

} // namespace

TextureData DecodePicture(std::string_view bytes)
{
    PictureReader reader(bytes);
    if (!reader.IsHdr())
    {
        const auto samples = reader.Decode(stbi_load_from_callbacks, STBI_rgb_alpha);
        TextureData picture = reader.MakeBlank(TexelFormat::Rgba8);
        std::memcpy(picture.texels.data(), samples.get(), picture.texels.size());
        return picture;
    }
    const auto light = reader.Decode(stbi_loadf_from_callbacks, STBI_rgb);
    TextureData picture = reader.MakeBlank(TexelFormat::Rgba16F);
    for (std::size_t i = 0, count = CountTexels(picture); i < count; ++i)
        WriteLinearTexel(picture, i, {light[3 * i], light[3 * i + 1], light[3 * i + 2], 1});
    return picture;
}

TextureData DecodeGreyPicture(std::string_view bytes)
{
    PictureReader reader(bytes);
    const auto samples = reader.Decode(stbi_load_16_from_callbacks, STBI_grey);
    TextureData picture = reader.MakeBlank(TexelFormat::R32F);
    for (std::size_t i = 0, count = CountTexels(picture); i < count; ++i)
        WriteSample(picture, i, static_cast<float>(samples[i]) / UINT16_MAX);
    return picture;
}

} // namespace tenon
