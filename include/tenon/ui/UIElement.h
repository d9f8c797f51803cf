#pragma once

#include <tenon/core/Color.h>
#include <tenon/scene/GameObject.h>

namespace tenon
{

/// In pixels from the view's bottom left, as the mouse's position is.
struct ScreenRect
{
    Vec2 min;
    Vec2 max;

    Vec2 GetCenter() const { return (min + max) / 2; }
    Vec2 GetSize() const { return max - min; }
    bool operator==(const ScreenRect&) const = default;
};

/// What UIImage, Button and Text share: a rectangle within the parent's. The Transform's local position moves its
/// pivot from the anchors, and its rotation and scale apply about the pivot. An object has one rectangle: its
/// UIImage's, or else its Button's, or else its Text's. A setter refuses NaN, and a value outside its range.
class UIElement : public Component
{
public:
    static void Reflect(TypeBuilder<UIElement>& type);

    /// Points in the parent's rectangle, from (0, 0) at its bottom left to (1, 1). Where they differ, it stretches.
    Vec2 GetAnchorMin() const { return _anchorMin; }
    Vec2 GetAnchorMax() const { return _anchorMax; }
    bool SetAnchors(const Vec2& min, const Vec2& max);
    /// A point in its own rectangle, counted in the same way.
    Vec2 GetPivot() const { return _pivot; }
    bool SetPivot(const Vec2& pivot);
    /// Added to the span of the anchors, so a stretched element's is zero, or negative for a margin.
    Vec2 GetSize() const { return _size; }
    bool SetSize(const Vec2& units);

    Color GetColor() const { return _color; }
    bool SetColor(const Color& color);
    /// Whether the mouse stops at it, and so reaches neither the UI beneath nor the game.
    bool IsRaycastTarget() const { return _raycastTarget; }
    void SetRaycastTarget(bool stopsMouse) { ChangeField(_raycastTarget, stopsMouse); }

    /// The box around it as things stand now, whether or not it is shown.
    ScreenRect GetScreenRect() const;

    void OnEnable() override;

protected:
    UIElement(const Vec2& size, bool raycastTarget) : _size(size), _raycastTarget(raycastTarget) {}

private:
    Vec2 _anchorMin{0.5f, 0.5f};
    Vec2 _anchorMax{0.5f, 0.5f};
    Vec2 _pivot{0.5f, 0.5f};
    Vec2 _size;
    Color _color;
    bool _raycastTarget;
};

} // namespace tenon
