#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

struct hb_font_t;

namespace tenon::detail
{

struct GlyphBitmap
{
    std::uint32_t width = 0;
    std::uint32_t height = 0;
    /// Of its top left corner, in pixels from the pen, +Y up.
    int left = 0;
    int top = 0;
    /// Row after row from the top.
    std::vector<std::uint8_t> coverage;
};

/// One face of a font file: HarfBuzz measures it, and FreeType draws it. Measures are in ems and never hinted, so
/// lines break in the same places at every scale.
class Typeface
{
public:
    Typeface(std::shared_ptr<const std::string> file, int faceIndex);
    Typeface(const Typeface&) = delete;
    Typeface& operator=(const Typeface&) = delete;
    ~Typeface();

    bool Has(char32_t character) const;
    /// Both are positive: above the baseline, and below it.
    float GetAscent() const { return _ascent; }
    float GetDescent() const { return _descent; }
    float GetLineGap() const { return _lineGap; }
    hb_font_t* GetShaper() const;
    /// From the shaper's units.
    float ToEms(std::int32_t units) const { return static_cast<float>(units) / _unitsPerEm; }

    /// Moved right by `shift` of a pixel. Empty for a blank or damaged glyph. For the main thread only.
    GlyphBitmap Rasterise(std::uint32_t index, float pixelSize, float shift);

private:
    struct Handles;

    std::shared_ptr<const std::string> _file;
    std::unique_ptr<Handles> _handles;
    float _unitsPerEm = 1;
    float _ascent = 0;
    float _descent = 0;
    float _lineGap = 0;
};

} // namespace tenon::detail
