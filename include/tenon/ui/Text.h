#pragma once

#include <tenon/assets/Font.h>
#include <tenon/ui/UIElement.h>

namespace tenon
{

namespace detail
{
struct TextCache;
} // namespace detail

enum class TextAnchor : std::uint8_t
{
    UpperLeft,
    UpperCenter,
    UpperRight,
    MiddleLeft,
    MiddleCenter,
    MiddleRight,
    LowerLeft,
    LowerCenter,
    LowerRight
};

/// Words on the screen, drawn afresh for the size at which they appear. Lines that do not fit run past its rectangle.
class Text final : public UIElement
{
public:
    static constexpr ComponentType Kind = ComponentType::Text;
    static void Reflect(TypeBuilder<Text>& type);

    Text() : UIElement({160, 30}, false) {}

    /// UTF-8, with a line feed between lines.
    const std::string& GetText() const { return _text; }
    void SetText(std::string_view text) { ChangeField(_text, text); }
    /// With none, and for any character that it lacks, one of the system's is used.
    const AssetRef<Font>& GetFont() const { return _font; }
    void SetFont(const AssetRef<Font>& font) { ChangeField(_font, font); }
    /// The height of the em, in units.
    float GetFontSize() const { return _fontSize; }
    bool SetFontSize(float units);
    /// Chooses among the system's fonts; a font file is drawn as it is.
    bool IsBold() const { return _bold; }
    void SetBold(bool bold) { ChangeField(_bold, bold); }
    TextAnchor GetAlignment() const { return _alignment; }
    void SetAlignment(TextAnchor alignment) { ChangeField(_alignment, alignment); }
    /// Whether lines break at the rectangle's width.
    bool GetWrap() const { return _wrap; }
    void SetWrap(bool wrap) { ChangeField(_wrap, wrap); }
    /// Multiplies the font's own distance between lines.
    float GetLineSpacing() const { return _lineSpacing; }
    bool SetLineSpacing(float spacing);
    /// A copy beneath the letters, which keeps them legible over the game. It fades with them. At first it is clear.
    Color GetShadowColor() const { return _shadowColor; }
    bool SetShadowColor(const Color& color);
    Vec2 GetShadowOffset() const { return _shadowOffset; }
    bool SetShadowOffset(const Vec2& units);

    /// What its lines take up, in units, when they are broken for its present width.
    Vec2 GetPreferredSize() const;
    int GetLineCount() const;

private:
    friend struct detail::TextCache;

    std::string _text;
    AssetRef<Font> _font;
    float _fontSize = 14;
    float _lineSpacing = 1;
    Color _shadowColor{0, 0, 0, 0};
    Vec2 _shadowOffset{1, -1};
    TextAnchor _alignment = TextAnchor::UpperLeft;
    bool _bold = false;
    bool _wrap = true;
    mutable std::shared_ptr<const detail::TextCache> _cache;
};

} // namespace tenon
