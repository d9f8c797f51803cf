#pragma once

#include "Typeface.h"

#include <tenon/ui/Text.h>

namespace tenon::detail
{

inline constexpr float MinFontSize = 0.01f;
inline constexpr float MaxFontSize = 10'000;
inline constexpr float MaxLineSpacing = 100;

struct PlacedGlyph
{
    std::shared_ptr<Typeface> typeface;
    std::uint32_t index = 0;
    /// From the start of its line's baseline, +Y up.
    Vec2 position;
};

struct TextLine
{
    /// From left to right.
    std::vector<PlacedGlyph> glyphs;
    float width = 0;
    /// Down from the top of the first line.
    float baseline = 0;
};

/// In units.
struct TextLayout
{
    std::vector<TextLine> lines;
    Vec2 size;
};

/// All but the words that decides a layout.
struct TextStyle
{
    /// Null for the system's.
    std::shared_ptr<const std::string> fontFile;
    float fontSize = 0;
    float lineSpacing = 1;
    bool bold = false;
    float maxWidth = 0;

    bool operator==(const TextStyle&) const = default;
};

/// A Text's layout, with what it was made from.
struct TextCache
{
    /// Lays it out again only if something has changed.
    static std::shared_ptr<const TextCache> Of(const Text& text, float width);

    std::string words;
    TextStyle style;
    TextLayout layout;
};

} // namespace tenon::detail
