#include <tenon/ui/UIImage.h>

#include "Builtins.h"
#include "FieldCheck.h"

namespace tenon
{
namespace
{

[[maybe_unused]] const auto& UIImageRegistration = detail::RegisterBuiltin<UIImage>();

constexpr float MaxBorderScale = 1000;

} // namespace

void ImageBorder::Reflect(TypeBuilder<ImageBorder>& type)
{
    type.Field("left", &ImageBorder::left).Range(0, Texture::MaxSize);
    type.Field("bottom", &ImageBorder::bottom).Range(0, Texture::MaxSize);
    type.Field("right", &ImageBorder::right).Range(0, Texture::MaxSize);
    type.Field("top", &ImageBorder::top).Range(0, Texture::MaxSize);
}

void UIPicture::Reflect(TypeBuilder<UIPicture>& type)
{
    UIElement::Reflect(type);
    type.Field("texture", &UIPicture::_texture);
    type.Field("material", &UIPicture::_material).Tooltip("Lends its base colour, texture and filter");
    type.Field("border", &UIPicture::_border).Tooltip("In texels: the edges of a nine-slice picture");
    type.Field("borderScale", &UIPicture::_borderScale).Range(0, MaxBorderScale).Tooltip("Units to a texel of border");
    type.Field("preserveAspect", &UIPicture::_preserveAspect);
    type.Field("fillAmount", &UIPicture::_fillAmount).Range(0, 1).Tooltip("The share of it that is drawn");
    type.Field("fillMethod", &UIPicture::_fillMethod);
}

bool UIPicture::SetBorder(const ImageBorder& border)
{
    if (!detail::CheckField(*this, "border", {border.left, border.bottom, border.right, border.top}, 0,
                            Texture::MaxSize))
        return false;
    ChangeField(_border, border);
    return true;
}

bool UIPicture::SetBorderScale(float scale)
{
    if (!detail::CheckField(*this, "borderScale", {scale}, 0, MaxBorderScale))
        return false;
    ChangeField(_borderScale, scale);
    return true;
}

bool UIPicture::SetFillAmount(float amount)
{
    if (!detail::CheckField(*this, "fillAmount", {amount}))
        return false;
    ChangeField(_fillAmount, Mathf::Clamp01(amount));
    return true;
}

} // namespace tenon
