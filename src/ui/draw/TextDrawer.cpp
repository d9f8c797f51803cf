#include "TextDrawer.h"

#include "text/TextLayout.h"

#include <algorithm>
#include <cmath>

namespace tenon::detail
{
namespace
{

/// How one text's glyphs are rasterised, and how their texels lie on the screen.
struct Raster
{
    float pixelSize = 0;
    Vec2 right{1, 0};
    Vec2 up{0, 1};
    /// Each texel is one pixel of the screen.
    bool isExact = false;
};

Raster ChooseRaster(const UIFrame& frame, float fontSize)
{
    const float wanted = fontSize * std::max(frame.axisX.Length(), frame.axisY.Length());
    // Sizes come in steps of one or two per cent, so that text which grows smoothly finds its glyphs again.
    const float step = std::max(std::exp2(std::floor(std::log2(std::max(wanted, 1.0f))) - 6), 0.25f);
    const float size = Mathf::Clamp(std::round(wanted / step) * step, 1, GlyphAtlas::MaxPixelSize);
    if (frame.IsUpright() && frame.axisX.x > 0 && std::abs(frame.axisX.x - frame.axisY.y) * fontSize < step &&
        std::abs(size - wanted) <= step)
        return {.pixelSize = size, .isExact = true};
    return {size, frame.axisX * (fontSize / size), frame.axisY * (fontSize / size)};
}

void DrawGlyph(Painter& painter, GlyphAtlas& atlas, const PlacedGlyph& glyph, Vec2 pen, const Raster& raster,
               const Color& color)
{
    int shift = 0;
    if (raster.isExact)
    {
        const float x = std::round(pen.x * GlyphAtlas::Shifts) / GlyphAtlas::Shifts;
        pen = {std::floor(x), std::round(pen.y)};
        shift = static_cast<int>((x - pen.x) * GlyphAtlas::Shifts);
    }
    const AtlasGlyph& found = atlas.Find(glyph.typeface, glyph.index, raster.pixelSize, shift);
    if (found.size.x == 0)
        return;
    const auto cornerAt = [&](float x, float y)
    {
        return Corner{pen + raster.right * (found.topLeft.x + x * found.size.x) +
                          raster.up * (found.topLeft.y - y * found.size.y),
                      found.uv + Vec2(x * found.uvSize.x, y * found.uvSize.y)};
    };
    painter.Use(atlas.GetPage(found.page), TextureFilter::Smooth, true);
    painter.Fill(std::array{cornerAt(0, 0), cornerAt(1, 0), cornerAt(1, 1), cornerAt(0, 1)}, color);
}

void DrawLetters(Painter& painter, GlyphAtlas& atlas, const Text& text, const UIFrame& frame, const Vec2& offset,
                 const Color& color)
{
    if (text.GetText().empty() || color.a <= 0)
        return;
    const std::shared_ptr<const TextCache> cache = TextCache::Of(text, frame.size.x);
    const TextLayout& layout = cache->layout;
    const Raster raster = ChooseRaster(frame, cache->style.fontSize);
    const float reach = 3 * raster.pixelSize * std::max(raster.right.Length(), raster.up.Length());

    const std::div_t place = std::div(static_cast<int>(text.GetAlignment()), 3);
    const float top = frame.size.y - (frame.size.y - layout.size.y) * static_cast<float>(place.quot) / 2;
    for (const TextLine& line : layout.lines)
    {
        const Vec2 start{(frame.size.x - line.width) * static_cast<float>(place.rem) / 2, top - line.baseline};
        for (const PlacedGlyph& glyph : line.glyphs)
            if (const Vec2 pen = frame.ToScreen(start + offset + glyph.position); painter.IsNearScreen(pen, reach))
                DrawGlyph(painter, atlas, glyph, pen, raster, color);
    }
}

} // namespace

void DrawText(Painter& painter, GlyphAtlas& atlas, const Text& text, const UIFrame& frame)
{
    Color shadow = text.GetShadowColor();
    shadow.a *= text.GetColor().a;
    DrawLetters(painter, atlas, text, frame, text.GetShadowOffset(), shadow);
    DrawLetters(painter, atlas, text, frame, Vec2::Zero, text.GetColor());
}

} // namespace tenon::detail
