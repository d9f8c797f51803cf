#include <tenon/ui/UIElement.h>

#include "FieldCheck.h"
#include "Layout.h"
#include "UISystem.h"

namespace tenon
{

using detail::CheckField;

void UIElement::Reflect(TypeBuilder<UIElement>& type)
{
    type.RunInEditMode();
    type.Field("anchorMin", &UIElement::_anchorMin).Tooltip("In the parent's rectangle, from 0, 0 at the bottom left");
    type.Field("anchorMax", &UIElement::_anchorMax).Tooltip("Where it differs from anchorMin, the element stretches");
    type.Field("pivot", &UIElement::_pivot).Tooltip("The point of its own rectangle that the Transform places");
    type.Field("size", &UIElement::_size).Tooltip("Added to the span of the anchors");
    type.Field("color", &UIElement::_color);
    type.Field("raycastTarget", &UIElement::_raycastTarget).Tooltip("Whether the mouse stops at it");
}

bool UIElement::SetAnchors(const Vec2& min, const Vec2& max)
{
    if (!CheckField(*this, "anchorMin", {min.x, min.y}) || !CheckField(*this, "anchorMax", {max.x}, min.x) ||
        !CheckField(*this, "anchorMax", {max.y}, min.y))
        return false;
    ChangeField(_anchorMin, min);
    ChangeField(_anchorMax, max);
    return true;
}

bool UIElement::SetPivot(const Vec2& pivot)
{
    if (!CheckField(*this, "pivot", {pivot.x, pivot.y}))
        return false;
    ChangeField(_pivot, pivot);
    return true;
}

bool UIElement::SetSize(const Vec2& units)
{
    if (!CheckField(*this, "size", {units.x, units.y}))
        return false;
    ChangeField(_size, units);
    return true;
}

bool UIElement::SetColor(const Color& color)
{
    if (!CheckField(*this, "color", {color.r, color.g, color.b, color.a}))
        return false;
    ChangeField(_color, color);
    return true;
}

ScreenRect UIElement::GetScreenRect() const
{
    return detail::FrameOf(*this).GetScreenRect();
}

void UIElement::OnEnable()
{
    detail::UISystem::Of(detail::WorldState::Of(*this));
}

} // namespace tenon
