#include "TextLayout.h"

#include "AssetAccess.h"
#include "FieldCheck.h"
#include "FontFinder.h"
#include "Shaping.h"
#include "kinds/FontData.h"

#include <algorithm>
#include <span>

namespace tenon::detail
{
namespace
{

bool IsSpace(const ShapedGlyph& glyph)
{
    return glyph.character == U' ' || glyph.character == U'\u3000' || glyph.character == U'\u200b';
}

/// Chinese and Japanese, which have no spaces. Korean has, and breaks at them.
bool IsIdeographic(char32_t character)
{
    return (character >= U'\u2e80' && character <= U'\u30ff') || (character >= U'\u3400' && character <= U'\u9fff') ||
           (character >= U'\uff01' && character <= U'\uff60') ||
           (character >= U'\U00020000' && character <= U'\U0003ffff');
}

bool MayBreakBetween(const ShapedGlyph& before, const ShapedGlyph& after)
{
    constexpr std::u32string_view NeverFirst = U"、。，．！？：；）」』】》ー.,!?:;)";
    constexpr std::u32string_view NeverLast = U"（「『【《(";
    if (IsSpace(before))
        return true;
    if (NeverFirst.find(after.character) != std::u32string_view::npos ||
        NeverLast.find(before.character) != std::u32string_view::npos)
        return false;
    return (before.character == U'-' && after.character > U'9') || IsIdeographic(before.character) ||
           IsIdeographic(after.character);
}

/// How many of the glyphs go on the next line: at least one cluster. Spaces may hang past its end.
std::size_t FillLine(std::span<const ShapedGlyph> glyphs, float maxEms)
{
    // So that text fits the width that was measured for it.
    constexpr float Slack = 1e-3f;
    std::size_t lastBreak = 0;
    std::size_t lastCluster = 0;
    float width = 0;
    for (std::size_t i = 0; i < glyphs.size(); ++i)
    {
        width += glyphs[i].advance;
        if (IsSpace(glyphs[i]))
            continue;
        if (i > 0 && glyphs[i].startsCluster)
        {
            lastCluster = i;
            if (MayBreakBetween(glyphs[i - 1], glyphs[i]))
                lastBreak = i;
        }
        if (width > maxEms + Slack && lastCluster > 0)
            return lastBreak > 0 ? lastBreak : lastCluster;
    }
    return glyphs.size();
}

/// From reading order to the order on the screen.
void Reorder(std::span<ShapedGlyph> line, bool isRightToLeft)
{
    if (isRightToLeft)
        std::ranges::reverse(line);
    const auto runsAgainst = [=](const ShapedGlyph& glyph) { return glyph.isRightToLeft != isRightToLeft; };
    for (auto run = line.begin(); run != line.end();)
    {
        run = std::find_if(run, line.end(), runsAgainst);
        const auto end = std::find_if_not(run, line.end(), runsAgainst);
        std::reverse(run, end);
        run = end;
    }
}

TextLine PlaceLine(std::span<ShapedGlyph> glyphs, bool isRightToLeft, float fontSize)
{
    while (!glyphs.empty() && IsSpace(glyphs.back()))
        glyphs = glyphs.first(glyphs.size() - 1);
    Reorder(glyphs, isRightToLeft);
    TextLine line;
    for (const ShapedGlyph& glyph : glyphs)
    {
        if (!IsSpace(glyph))
            line.glyphs.push_back({glyph.typeface, glyph.index, Vec2(line.width, 0) + glyph.offset * fontSize});
        line.width += glyph.advance * fontSize;
    }
    return line;
}

/// The first face alone sets the heights, so that a borrowed character moves no line.
TextLayout LayOut(std::string_view words, const TextStyle& style, const std::shared_ptr<Typeface>& face)
{
    TextLayout layout;
    const float pitch =
        (face->GetAscent() + face->GetDescent() + face->GetLineGap()) * style.fontSize * style.lineSpacing;
    for (std::size_t start = 0; start <= words.size();)
    {
        const std::size_t end = std::min(words.find('\n', start), words.size());
        std::vector<ShapedGlyph> glyphs = Shape(words.substr(start, end - start), face, style.bold);
        const bool isRightToLeft = !glyphs.empty() && glyphs[0].isRightToLeft;
        std::span rest(glyphs);
        for (bool isFirst = true; isFirst || !rest.empty(); isFirst = false)
        {
            const std::size_t count = FillLine(rest, style.maxWidth / style.fontSize);
            TextLine line = PlaceLine(rest.first(count), isRightToLeft, style.fontSize);
            line.baseline = face->GetAscent() * style.fontSize + pitch * static_cast<float>(layout.lines.size());
            layout.size = {std::max(layout.size.x, line.width), line.baseline + face->GetDescent() * style.fontSize};
            layout.lines.push_back(std::move(line));
            rest = rest.subspan(count);
        }
        start = end + 1;
    }
    return layout;
}

} // namespace

std::shared_ptr<const TextCache> TextCache::Of(const Text& text, float width)
{
    const Font* font = UseAsset(text._font, text);
    const TextStyle style{
        font != nullptr ? BytesOf(*font) : nullptr, std::clamp(text._fontSize, MinFontSize, MaxFontSize),
        std::clamp(text._lineSpacing, 0.0f, MaxLineSpacing), text._bold, text._wrap ? width : LargestFloat};
    if (text._cache && text._cache->style == style && text._cache->words == text._text)
        return text._cache;

    auto fresh = std::make_shared<TextCache>(TextCache{text._text, style, {}});
    if (!text._text.empty())
    {
        if (const auto face = style.fontFile ? OpenTypeface(style.fontFile) : FindSystemTypeface(U'a', style.bold))
            fresh->layout = LayOut(text._text, style, face);
        else
            ReportField(text, "font", "names no font, and the system has none; install one, or name a file");
    }
    // Several parallel scripts may be measuring it.
    if (!WorldState::Of(text).parallel.IsRunning())
        text._cache = fresh;
    return fresh;
}

} // namespace tenon::detail
