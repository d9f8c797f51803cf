#include <tenon/ui/Text.h>

#include "Builtins.h"
#include "FieldCheck.h"
#include "Layout.h"
#include "text/TextLayout.h"

namespace tenon
{
namespace
{

[[maybe_unused]] const auto& TextRegistration = detail::RegisterBuiltin<Text>();

} // namespace

void Text::Reflect(TypeBuilder<Text>& type)
{
    UIElement::Reflect(type);
    type.Field("text", &Text::_text);
    type.Field("font", &Text::_font).Tooltip("With none, the system's sans-serif");
    type.Field("fontSize", &Text::_fontSize).Range(detail::MinFontSize, detail::MaxFontSize);
    type.Field("bold", &Text::_bold).Tooltip("Chooses among the system's fonts");
    type.Field("alignment", &Text::_alignment);
    type.Field("wrap", &Text::_wrap).Tooltip("Whether lines break at the rectangle's width");
    type.Field("lineSpacing", &Text::_lineSpacing).Range(0, detail::MaxLineSpacing);
    type.Field("shadowColor", &Text::_shadowColor).Tooltip("Of a copy beneath the letters");
    type.Field("shadowOffset", &Text::_shadowOffset);
}

bool Text::SetFontSize(float units)
{
    if (!detail::CheckField(*this, "fontSize", {units}, detail::MinFontSize, detail::MaxFontSize))
        return false;
    ChangeField(_fontSize, units);
    return true;
}

bool Text::SetLineSpacing(float spacing)
{
    if (!detail::CheckField(*this, "lineSpacing", {spacing}, 0, detail::MaxLineSpacing))
        return false;
    ChangeField(_lineSpacing, spacing);
    return true;
}

bool Text::SetShadowColor(const Color& color)
{
    if (!detail::CheckField(*this, "shadowColor", {color.r, color.g, color.b, color.a}))
        return false;
    ChangeField(_shadowColor, color);
    return true;
}

bool Text::SetShadowOffset(const Vec2& units)
{
    if (!detail::CheckField(*this, "shadowOffset", {units.x, units.y}))
        return false;
    ChangeField(_shadowOffset, units);
    return true;
}

Vec2 Text::GetPreferredSize() const
{
    return detail::TextCache::Of(*this, detail::FrameOf(*this).size.x)->layout.size;
}

int Text::GetLineCount() const
{
    return static_cast<int>(detail::TextCache::Of(*this, detail::FrameOf(*this).size.x)->layout.lines.size());
}

} // namespace tenon
