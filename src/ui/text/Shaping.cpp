#include "Shaping.h"

#include "FontFinder.h"

#include <hb.h>

#include <algorithm>
#include <span>

namespace tenon::detail
{
namespace
{

using Buffer = std::unique_ptr<hb_buffer_t, decltype(&hb_buffer_destroy)>;

/// Characters that share a face, a script and a direction.
struct Run
{
    std::shared_ptr<Typeface> typeface;
    hb_script_t script = HB_SCRIPT_COMMON;
    unsigned first = 0;
    int count = 0;
};

std::span<const hb_glyph_info_t> InfosOf(const Buffer& buffer)
{
    unsigned count = 0;
    const hb_glyph_info_t* infos = hb_buffer_get_glyph_infos(buffer.get(), &count);
    return {infos, count};
}

/// Control characters become spaces.
std::vector<hb_codepoint_t> Decode(std::string_view text)
{
    const Buffer buffer(hb_buffer_create(), hb_buffer_destroy);
    hb_buffer_add_utf8(buffer.get(), text.data(), static_cast<int>(text.size()), 0, -1);
    std::vector<hb_codepoint_t> characters;
    for (const hb_glyph_info_t& info : InfosOf(buffer))
        characters.push_back(std::max<hb_codepoint_t>(info.codepoint, ' '));
    return characters;
}

bool IsRightToLeft(hb_script_t script)
{
    return hb_script_get_horizontal_direction(script) == HB_DIRECTION_RTL;
}

/// Spaces and signs take the script before them, but are right to left only between two such letters, or at the end.
std::vector<hb_script_t> FindScripts(std::span<const hb_codepoint_t> characters)
{
    std::vector<hb_script_t> scripts(characters.size(), HB_SCRIPT_COMMON);
    hb_script_t last = HB_SCRIPT_COMMON;
    std::size_t firstNeutral = 0;
    for (std::size_t i = 0; i < characters.size(); ++i)
    {
        hb_script_t script = hb_unicode_script(hb_unicode_funcs_get_default(), characters[i]);
        if (characters[i] >= '0' && characters[i] <= '9')
            script = HB_SCRIPT_LATIN;
        if (script == HB_SCRIPT_INHERITED)
            script = last;
        if (script != HB_SCRIPT_COMMON && script != HB_SCRIPT_UNKNOWN)
        {
            if (IsRightToLeft(last) && !IsRightToLeft(script))
                std::ranges::fill(std::span(scripts).subspan(firstNeutral, i - firstNeutral), script);
            last = script;
            firstNeutral = i + 1;
        }
        scripts[i] = last;
    }
    return scripts;
}

std::vector<Run> FindRuns(std::span<const hb_codepoint_t> characters, const std::shared_ptr<Typeface>& preferred,
                          bool bold)
{
    const std::vector<hb_script_t> scripts = FindScripts(characters);
    std::vector<Run> runs;
    for (unsigned i = 0; i < characters.size(); ++i)
    {
        const char32_t character = characters[i];
        const bool isMark = hb_unicode_script(hb_unicode_funcs_get_default(), character) == HB_SCRIPT_INHERITED;
        std::shared_ptr<Typeface> typeface = preferred;
        if (isMark && !runs.empty() && runs.back().typeface->Has(character))
            typeface = runs.back().typeface;
        else if (!preferred->Has(character))
            if (std::shared_ptr<Typeface> other = FindSystemTypeface(character, bold))
                typeface = std::move(other);

        if (runs.empty() || runs.back().typeface != typeface || runs.back().script != scripts[i])
            runs.push_back({std::move(typeface), scripts[i], i, 0});
        ++runs.back().count;
    }
    return runs;
}

void ShapeRun(std::span<const hb_codepoint_t> characters, const Run& run, std::vector<ShapedGlyph>& glyphs)
{
    const Buffer buffer(hb_buffer_create(), hb_buffer_destroy);
    const bool isRightToLeft = IsRightToLeft(run.script);
    hb_buffer_add_utf32(buffer.get(), characters.data(), static_cast<int>(characters.size()), run.first, run.count);
    hb_buffer_set_script(buffer.get(), run.script);
    hb_buffer_set_direction(buffer.get(), isRightToLeft ? HB_DIRECTION_RTL : HB_DIRECTION_LTR);
    hb_shape(run.typeface->GetShaper(), buffer.get(), nullptr, 0);
    if (isRightToLeft)
        hb_buffer_reverse(buffer.get());

    const std::span<const hb_glyph_info_t> infos = InfosOf(buffer);
    const hb_glyph_position_t* places = hb_buffer_get_glyph_positions(buffer.get(), nullptr);
    const Typeface& face = *run.typeface;
    for (std::size_t i = 0; i < infos.size(); ++i)
        glyphs.push_back({run.typeface,
                          infos[i].codepoint,
                          {face.ToEms(places[i].x_offset), face.ToEms(places[i].y_offset)},
                          face.ToEms(places[i].x_advance),
                          characters[infos[i].cluster],
                          i == 0 || infos[i].cluster != infos[i - 1].cluster,
                          isRightToLeft});
}

} // namespace

std::vector<ShapedGlyph> Shape(std::string_view paragraph, const std::shared_ptr<Typeface>& preferred, bool bold)
{
    const std::vector<hb_codepoint_t> characters = Decode(paragraph);
    std::vector<ShapedGlyph> glyphs;
    for (const Run& run : FindRuns(characters, preferred, bold))
        ShapeRun(characters, run, glyphs);
    return glyphs;
}

} // namespace tenon::detail
