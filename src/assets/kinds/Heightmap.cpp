#include "AssetAccess.h"
#include "AssetLibrary.h"
#include "EditableTexels.h"
#include "Files.h"
#include "Loaders.h"
#include "MadeAsset.h"
#include "Texels.h"
#include "files/Pictures.h"

namespace tenon
{
namespace
{

struct HeightmapAsset final : Heightmap
{
    explicit HeightmapAsset(TextureData heights) : texels(std::make_shared<TextureData>(std::move(heights))) {}

    detail::EditableTexels texels;
};

const TextureData& Peek(const Heightmap& heightmap)
{
    return static_cast<const HeightmapAsset&>(heightmap).texels.Peek();
}

void CheckSize(std::int64_t columns, std::int64_t rows)
{
    if (std::min(columns, rows) < Heightmap::MinSize || std::max(columns, rows) > Heightmap::MaxSize)
        throw Error(fmt::format("it is {}x{}, and each side must be from {} to {}", columns, rows, Heightmap::MinSize,
                                Heightmap::MaxSize));
}

TextureData MakeFlat(std::int64_t columns, std::int64_t rows)
{
    CheckSize(columns, rows);
    return MakeTexture(columns, rows, TexelFormat::R32F);
}

TextureData MakeHeights(int columns, int rows, std::span<const float> samples)
{
    TextureData heights = MakeFlat(columns, rows);
    if (samples.size() != CountTexels(heights))
        throw Error(fmt::format("it is {}x{}, and {} samples were given", columns, rows, samples.size()));
    for (std::size_t i = 0; i < samples.size(); ++i)
        WriteSample(heights, i, samples[i]);
    return heights;
}

/// No square is twice another, so the length alone tells the depth.
TextureData DecodeRaw(std::string_view bytes)
{
    const auto byteAt = [&](std::size_t index) { return static_cast<float>(static_cast<std::uint8_t>(bytes[index])); };
    for (const std::size_t depth : {1U, 2U})
    {
        const std::size_t count = bytes.size() / depth;
        const std::int64_t side = std::llround(std::sqrt(static_cast<double>(count)));
        if (static_cast<std::size_t>(side * side) * depth != bytes.size())
            continue;
        TextureData heights = MakeFlat(side, side);
        for (std::size_t i = 0; i < count; ++i)
            WriteSample(heights, i, depth == 1 ? byteAt(i) / 255 : (byteAt(2 * i) + 256 * byteAt(2 * i + 1)) / 65535);
        return heights;
    }
    throw Error(fmt::format("its {} bytes are not a square of 8-bit or 16-bit samples", bytes.size()));
}

std::shared_ptr<Asset> LoadHeightmap(detail::AssetLibrary& library, const detail::AssetLocation& location)
{
    const std::string bytes = ReadFile(library.GetLocator().FullPathOf(location.file));
    TextureData heights =
        detail::KindOfFile(location.file) == detail::AssetKind::Heightmap ? DecodeRaw(bytes) : DecodeGreyPicture(bytes);
    CheckSize(heights.width, heights.height);
    return std::make_shared<HeightmapAsset>(std::move(heights));
}

std::shared_ptr<Asset> MakeHeightmapPlaceholder()
{
    constexpr int Side = 33;
    return std::make_shared<HeightmapAsset>(MakeFlat(Side, Side));
}

} // namespace

const detail::AssetLoader detail::HeightmapLoader{LoadHeightmap, MakeHeightmapPlaceholder,
                                                  TakeMember<HeightmapAsset, &HeightmapAsset::texels>};

const SharedTexture& detail::AssetAccess::DataOf(const Heightmap& heightmap)
{
    return static_cast<const HeightmapAsset&>(heightmap).texels.Share();
}

AssetRef<Heightmap> Heightmap::Create(int columns, int rows, std::span<const float> samples)
{
    try
    {
        TextureData heights = samples.empty() ? MakeFlat(columns, rows) : MakeHeights(columns, rows, samples);
        return detail::Adopt<Heightmap>(std::make_shared<HeightmapAsset>(std::move(heights)), "Heightmap");
    }
    catch (const Error& error)
    {
        Log::Error("cannot create a heightmap: {}", error.what());
        return {};
    }
}

int Heightmap::GetColumnCount() const
{
    return static_cast<int>(Peek(*this).width);
}

int Heightmap::GetRowCount() const
{
    return static_cast<int>(Peek(*this).height);
}

float Heightmap::GetSample(int column, int row) const
{
    const int index =
        std::clamp(row, 0, GetRowCount() - 1) * GetColumnCount() + std::clamp(column, 0, GetColumnCount() - 1);
    return ReadSample(Peek(*this), static_cast<std::size_t>(index));
}

bool Heightmap::SetSample(int column, int row, float sample)
{
    if (column < 0 || row < 0 || column >= GetColumnCount() || row >= GetRowCount())
        Log::Error("the heightmap '{}' has no sample at ({}, {}): it is {}x{}", GetName(), column, row,
                   GetColumnCount(), GetRowCount());
    else if (detail::MayChange(*this))
    {
        const int index = row * GetColumnCount() + column;
        WriteSample(static_cast<HeightmapAsset*>(this)->texels.Edit(), static_cast<std::size_t>(index), sample);
        return true;
    }
    return false;
}

std::vector<float> Heightmap::GetSamples() const
{
    const TextureData& heights = Peek(*this);
    std::vector<float> samples(CountTexels(heights));
    for (std::size_t i = 0; i < samples.size(); ++i)
        samples[i] = ReadSample(heights, i);
    return samples;
}

bool Heightmap::SetSamples(std::span<const float> samples)
{
    if (!detail::MayChange(*this))
        return false;
    try
    {
        static_cast<HeightmapAsset*>(this)->texels = detail::EditableTexels(
            std::make_shared<TextureData>(MakeHeights(GetColumnCount(), GetRowCount(), samples)));
        return true;
    }
    catch (const Error& error)
    {
        Log::Error("cannot change the heightmap '{}': {}", GetName(), error.what());
        return false;
    }
}

} // namespace tenon
