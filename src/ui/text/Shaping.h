#pragma once

#include "Typeface.h"

#include <tenon/core/Vector.h>

#include <string_view>

namespace tenon::detail
{

/// Its measures are in ems.
struct ShapedGlyph
{
    std::shared_ptr<Typeface> typeface;
    std::uint32_t index = 0;
    Vec2 offset;
    float advance = 0;
    /// The first character of its cluster, which is the glyphs that no line break may part.
    char32_t character = 0;
    bool startsCluster = false;
    bool isRightToLeft = false;
};

/// The glyphs of one paragraph of UTF-8, in reading order. Bad bytes become U+FFFD. What `preferred` lacks comes from
/// the system's fonts.
std::vector<ShapedGlyph> Shape(std::string_view paragraph, const std::shared_ptr<Typeface>& preferred, bool bold);

} // namespace tenon::detail
