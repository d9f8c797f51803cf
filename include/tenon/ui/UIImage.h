#pragma once

#include <tenon/assets/Material.h>
#include <tenon/assets/Texture.h>
#include <tenon/ui/UIElement.h>

namespace tenon
{

/// Where a partly filled image begins, and which way it grows.
enum class FillMethod : std::uint8_t
{
    LeftToRight,
    RightToLeft,
    BottomToTop,
    TopToBottom,
    /// These two sweep round the centre, from the top.
    Clockwise,
    CounterClockwise
};

/// The widths of a picture's edges, in texels.
struct ImageBorder
{
    static void Reflect(TypeBuilder<ImageBorder>& type);

    float left = 0;
    float bottom = 0;
    float right = 0;
    float top = 0;

    bool operator==(const ImageBorder&) const = default;
};

/// The picture that a UIImage or a Button shows. With no texture it is a plain rectangle of its colour.
class UIPicture : public UIElement
{
public:
    static void Reflect(TypeBuilder<UIPicture>& type);

    const AssetRef<Texture>& GetTexture() const { return _texture; }
    void SetTexture(const AssetRef<Texture>& texture) { ChangeField(_texture, texture); }
    /// Lends its base colour and filter, and its base colour texture if there is no other.
    const AssetRef<Material>& GetMaterial() const { return _material; }
    void SetMaterial(const AssetRef<Material>& material) { ChangeField(_material, material); }

    /// Cuts the texture into nine slices: the corners keep their size, and the rest stretches.
    const ImageBorder& GetBorder() const { return _border; }
    bool SetBorder(const ImageBorder& border);
    /// How many units wide a texel of the border is drawn.
    float GetBorderScale() const { return _borderScale; }
    bool SetBorderScale(float scale);
    /// Whether it shrinks on one axis to keep the texture's shape.
    bool GetPreserveAspect() const { return _preserveAspect; }
    void SetPreserveAspect(bool preserves) { ChangeField(_preserveAspect, preserves); }

    /// The share of it that is drawn. A finite value is clamped from 0 to 1.
    float GetFillAmount() const { return _fillAmount; }
    bool SetFillAmount(float amount);
    FillMethod GetFillMethod() const { return _fillMethod; }
    void SetFillMethod(FillMethod method) { ChangeField(_fillMethod, method); }

protected:
    explicit UIPicture(const Vec2& size) : UIElement(size, true) {}

private:
    AssetRef<Texture> _texture;
    AssetRef<Material> _material;
    ImageBorder _border;
    float _borderScale = 1;
    float _fillAmount = 1;
    FillMethod _fillMethod = FillMethod::LeftToRight;
    bool _preserveAspect = false;
};

/// A picture, a panel or a bar on the screen.
class UIImage final : public UIPicture
{
public:
    static constexpr ComponentType Kind = ComponentType::UIImage;

    UIImage() : UIPicture({100, 100}) {}
};

} // namespace tenon
