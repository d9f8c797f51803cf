#pragma once

#include "TextureData.h"
#include "text/Typeface.h"

#include <tenon/core/Vector.h>

#include <map>

namespace tenon::detail
{

/// A glyph's picture in the atlas, with a clear texel all round it. A blank glyph has no size.
struct AtlasGlyph
{
    std::size_t page = 0;
    /// In texels from the pen, +Y up.
    Vec2 topLeft;
    Vec2 size;
    Vec2 uv;
    Vec2 uvSize;
};

/// Pictures of the glyphs that have been drawn, at the sizes that they were drawn at, packed in rows on pages.
class GlyphAtlas
{
public:
    /// Larger text is stretched from this.
    static constexpr float MaxPixelSize = 1024;
    /// Into how many steps a pixel is divided along a line.
    static constexpr int Shifts = 4;

    /// Starts afresh if it has grown large.
    void BeginFrame();
    const AtlasGlyph& Find(const std::shared_ptr<Typeface>& typeface, std::uint32_t index, float pixelSize, int shift);
    /// It may gain glyphs until the frame ends, and never changes afterwards.
    SharedTexture GetPage(std::size_t page) const { return _pages[page]; }

private:
    using Key = std::tuple<std::shared_ptr<Typeface>, std::uint32_t, float, int>;

    AtlasGlyph Add(const GlyphBitmap& bitmap);
    /// Moves the pen to where a box of this size fits on the last page, which it makes writable.
    TextureData& MakeRoom(std::uint32_t width, std::uint32_t height);

    std::map<Key, AtlasGlyph> _glyphs;
    std::vector<std::shared_ptr<TextureData>> _pages;
    bool _isLastPageShared = false;
    std::uint32_t _penX = 0;
    std::uint32_t _penY = 0;
    std::uint32_t _rowHeight = 0;
    /// How many bytes the first frame since the last fresh start needed.
    std::size_t _neededBytes = 0;
};

} // namespace tenon::detail
