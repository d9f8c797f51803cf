#include "Typeface.h"

#include <freetype/freetype.h>
#include <freetype/ftoutln.h>
#include <hb.h>

#include <algorithm>
#include <cmath>

namespace tenon::detail
{
namespace
{

/// FreeType counts in 64ths of a pixel.
FT_Pos ToFixed(float pixels)
{
    return std::lround(pixels * 64);
}

bool IsTooLarge(const FT_Outline& outline)
{
    constexpr float MaxSide = 4000;
    FT_BBox box{};
    FT_Outline_Get_CBox(&outline, &box);
    return std::max(box.xMax - box.xMin, box.yMax - box.yMin) > ToFixed(MaxSide);
}

} // namespace

struct Typeface::Handles
{
    std::unique_ptr<hb_font_t, decltype(&hb_font_destroy)> shaper{nullptr, hb_font_destroy};
    std::unique_ptr<FT_LibraryRec_, decltype(&FT_Done_FreeType)> library{nullptr, FT_Done_FreeType};
    /// The library owns it. Null if the file is damaged.
    FT_Face face = nullptr;
};

Typeface::Typeface(std::shared_ptr<const std::string> file, int faceIndex)
    : _file(std::move(file)), _handles(std::make_unique<Handles>())
{
    const std::unique_ptr<hb_blob_t, decltype(&hb_blob_destroy)> blob(
        hb_blob_create(_file->data(), static_cast<unsigned>(_file->size()), HB_MEMORY_MODE_READONLY, nullptr, nullptr),
        hb_blob_destroy);
    const std::unique_ptr<hb_face_t, decltype(&hb_face_destroy)> face(
        hb_face_create(blob.get(), static_cast<unsigned>(faceIndex)), hb_face_destroy);
    _handles->shaper.reset(hb_font_create(face.get()));
    hb_font_make_immutable(GetShaper());

    _unitsPerEm = static_cast<float>(hb_face_get_upem(face.get()));
    hb_font_extents_t extents{};
    hb_font_get_extents_for_direction(GetShaper(), HB_DIRECTION_LTR, &extents);
    _ascent = ToEms(extents.ascender);
    _descent = -ToEms(extents.descender);
    _lineGap = ToEms(extents.line_gap);

    if (FT_Library library = nullptr; FT_Init_FreeType(&library) == 0)
    {
        _handles->library.reset(library);
        FT_New_Memory_Face(library, reinterpret_cast<const FT_Byte*>(_file->data()), std::ssize(*_file), faceIndex,
                           &_handles->face);
    }
}

Typeface::~Typeface() = default;

hb_font_t* Typeface::GetShaper() const
{
    return _handles->shaper.get();
}

bool Typeface::Has(char32_t character) const
{
    hb_codepoint_t glyph = 0;
    return hb_font_get_nominal_glyph(GetShaper(), character, &glyph) != 0;
}

GlyphBitmap Typeface::Rasterise(std::uint32_t index, float pixelSize, float shift)
{
    FT_Face face = _handles->face;
    // Light hinting moves only heights to the pixel grid, and so leaves the shaper's widths true.
    if (face == nullptr || FT_Set_Char_Size(face, 0, ToFixed(pixelSize), 0, 0) != 0 ||
        FT_Load_Glyph(face, index, FT_LOAD_NO_BITMAP | FT_LOAD_TARGET_LIGHT) != 0 || IsTooLarge(face->glyph->outline))
        return {};
    FT_Outline_Translate(&face->glyph->outline, ToFixed(shift), 0);
    if (FT_Render_Glyph(face->glyph, FT_RENDER_MODE_NORMAL) != 0)
        return {};

    const FT_Bitmap& drawn = face->glyph->bitmap;
    GlyphBitmap bitmap{drawn.width, drawn.rows, face->glyph->bitmap_left, face->glyph->bitmap_top, {}};
    for (std::ptrdiff_t row = 0; row < drawn.rows; ++row)
        std::copy_n(drawn.buffer + row * drawn.pitch, drawn.width, std::back_inserter(bitmap.coverage));
    return bitmap;
}

} // namespace tenon::detail
