#include <tenon/ui/Canvas.h>

#include "Builtins.h"
#include "FieldCheck.h"
#include "ScreenState.h"

#include <algorithm>
#include <cmath>

namespace tenon
{
namespace
{

[[maybe_unused]] const auto& CanvasRegistration = detail::RegisterBuiltin<Canvas>();

constexpr float MinScale = 0.01f;
constexpr float MaxScale = 100;
constexpr float MaxResolution = 1e6f;

} // namespace

void Canvas::Reflect(TypeBuilder<Canvas>& type)
{
    type.RunInEditMode();
    type.Field("scaleMode", &Canvas::_scaleMode);
    type.Field("scaleFactor", &Canvas::_scaleFactor).Range(MinScale, MaxScale).Tooltip("Multiplies the scale");
    type.Field("referenceResolution", &Canvas::_referenceResolution).Range(1, MaxResolution);
    type.Field("screenMatchMode", &Canvas::_screenMatchMode);
    type.Field("matchWidthOrHeight", &Canvas::_matchWidthOrHeight).Range(0, 1).Tooltip("0 is width, 1 is height");
    type.Field("sortingOrder", &Canvas::_sortingOrder).Tooltip("Higher is drawn over lower");
}

bool Canvas::SetScaleFactor(float factor)
{
    if (!detail::CheckField(*this, "scaleFactor", {factor}, MinScale, MaxScale))
        return false;
    ChangeField(_scaleFactor, factor);
    return true;
}

bool Canvas::SetReferenceResolution(const Vec2& units)
{
    if (!detail::CheckField(*this, "referenceResolution", {units.x, units.y}, 1, MaxResolution))
        return false;
    ChangeField(_referenceResolution, units);
    return true;
}

bool Canvas::SetMatchWidthOrHeight(float match)
{
    if (!detail::CheckField(*this, "matchWidthOrHeight", {match}, 0, 1))
        return false;
    ChangeField(_matchWidthOrHeight, match);
    return true;
}

float Canvas::GetPixelsPerUnit() const
{
    const float factor = std::clamp(_scaleFactor, MinScale, MaxScale);
    if (_scaleMode == CanvasScaleMode::ConstantPixelSize)
        return factor;
    const auto& screen = detail::ScreenState::Of(detail::WorldState::Of(*this));
    const float byWidth = static_cast<float>(screen.width) / std::max(_referenceResolution.x, 1.0f);
    const float byHeight = static_cast<float>(screen.height) / std::max(_referenceResolution.y, 1.0f);
    if (_screenMatchMode == ScreenMatchMode::Expand)
        return factor * std::min(byWidth, byHeight);
    if (_screenMatchMode == ScreenMatchMode::Shrink)
        return factor * std::max(byWidth, byHeight);
    // A geometric mean, so that twice as wide and half as high cancel out.
    const float match = Mathf::Clamp01(_matchWidthOrHeight);
    return factor * std::pow(byWidth, 1 - match) * std::pow(byHeight, match);
}

} // namespace tenon
