#include "GlyphAtlas.h"

#include <algorithm>
#include <bit>
#include <utility>

namespace tenon::detail
{
namespace
{

constexpr std::uint32_t PageSide = 512;
constexpr std::size_t SpareBytes = std::size_t{16} << 20U;

/// White throughout, so that filtering darkens no edge.
std::shared_ptr<TextureData> MakePage(std::uint32_t side)
{
    auto page = std::make_shared<TextureData>();
    page->width = page->height = side;
    page->texels.assign(std::size_t{4} * side * side, UINT8_MAX);
    for (std::size_t alpha = 3; alpha < page->texels.size(); alpha += 4)
        page->texels[alpha] = 0;
    return page;
}

Vec2 ToVec2(std::int64_t x, std::int64_t y)
{
    return {static_cast<float>(x), static_cast<float>(y)};
}

} // namespace

void GlyphAtlas::BeginFrame()
{
    _isLastPageShared = true;
    std::size_t bytes = 0;
    for (const auto& page : _pages)
        bytes += page->texels.size();
    if (_neededBytes == 0)
        _neededBytes = bytes;
    if (bytes > _neededBytes + SpareBytes)
        *this = {};
}

const AtlasGlyph& GlyphAtlas::Find(const std::shared_ptr<Typeface>& typeface, std::uint32_t index, float pixelSize,
                                   int shift)
{
    const auto [entry, isNew] = _glyphs.try_emplace({typeface, index, pixelSize, shift});
    if (isNew)
        entry->second = Add(typeface->Rasterise(index, pixelSize, static_cast<float>(shift) / Shifts));
    return entry->second;
}

TextureData& GlyphAtlas::MakeRoom(std::uint32_t width, std::uint32_t height)
{
    const std::uint32_t side = _pages.empty() ? 0 : _pages.back()->width;
    if (_penX + width > side)
    {
        _penX = 0;
        _penY += std::exchange(_rowHeight, 0);
    }
    if (width > side || _penY + height > side)
    {
        _pages.push_back(MakePage(std::max(PageSide, std::bit_ceil(std::max(width, height)))));
        _penX = _penY = _rowHeight = 0;
    }
    else if (_isLastPageShared)
        _pages.back() = std::make_shared<TextureData>(*_pages.back());
    _isLastPageShared = false;
    return *_pages.back();
}

AtlasGlyph GlyphAtlas::Add(const GlyphBitmap& bitmap)
{
    if (bitmap.coverage.empty())
        return {};
    const std::uint32_t width = bitmap.width + 2;
    const std::uint32_t height = bitmap.height + 2;
    TextureData& page = MakeRoom(width, height);
    for (std::size_t y = 0; y < bitmap.height; ++y)
        for (std::size_t x = 0; x < bitmap.width; ++x)
            page.texels[4 * ((_penY + 1 + y) * page.width + _penX + 1 + x) + 3] = bitmap.coverage[y * bitmap.width + x];

    const auto side = static_cast<float>(page.width);
    const AtlasGlyph glyph{_pages.size() - 1, ToVec2(bitmap.left - 1, bitmap.top + 1), ToVec2(width, height),
                           ToVec2(_penX, _penY) / side, ToVec2(width, height) / side};
    _penX += width;
    _rowHeight = std::max(_rowHeight, height);
    return glyph;
}

} // namespace tenon::detail
