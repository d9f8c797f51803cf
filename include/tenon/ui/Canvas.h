#pragma once

#include <tenon/scene/GameObject.h>

namespace tenon
{

enum class CanvasScaleMode : std::uint8_t
{
    /// A unit is `scaleFactor` pixels.
    ConstantPixelSize,
    /// The UI is laid out for the reference resolution, and grows and shrinks with the screen.
    ScaleWithScreenSize
};

/// What ScaleWithScreenSize does on a screen whose shape is not the reference's.
enum class ScreenMatchMode : std::uint8_t
{
    MatchWidthOrHeight,
    /// All of the reference area fits, with room to spare on one axis.
    Expand,
    /// The reference area fills the screen, and is cut off on one axis.
    Shrink
};

/// Makes the whole screen the parent rectangle of the UI on and below its object, and sets that UI's scale and order.
/// UI needs none: a unit is then a pixel. Disabling it hides its UI. A setter refuses a value outside its range.
class Canvas final : public Component
{
public:
    static constexpr ComponentType Kind = ComponentType::Canvas;
    static void Reflect(TypeBuilder<Canvas>& type);

    CanvasScaleMode GetScaleMode() const { return _scaleMode; }
    void SetScaleMode(CanvasScaleMode mode) { ChangeField(_scaleMode, mode); }
    /// Multiplies the scale, in either mode.
    float GetScaleFactor() const { return _scaleFactor; }
    bool SetScaleFactor(float factor);
    Vec2 GetReferenceResolution() const { return _referenceResolution; }
    bool SetReferenceResolution(const Vec2& units);
    ScreenMatchMode GetScreenMatchMode() const { return _screenMatchMode; }
    void SetScreenMatchMode(ScreenMatchMode mode) { ChangeField(_screenMatchMode, mode); }
    /// From 0, where the scale follows the screen's width, to 1, where it follows the height.
    float GetMatchWidthOrHeight() const { return _matchWidthOrHeight; }
    bool SetMatchWidthOrHeight(float match);
    /// Higher is drawn over lower. UI with no canvas has 0.
    int GetSortingOrder() const { return _sortingOrder; }
    void SetSortingOrder(int order) { ChangeField(_sortingOrder, order); }

    /// On the screen as it is now.
    float GetPixelsPerUnit() const;

private:
    CanvasScaleMode _scaleMode = CanvasScaleMode::ConstantPixelSize;
    float _scaleFactor = 1;
    Vec2 _referenceResolution{800, 600};
    ScreenMatchMode _screenMatchMode = ScreenMatchMode::MatchWidthOrHeight;
    float _matchWidthOrHeight = 0;
    int _sortingOrder = 0;
};

} // namespace tenon
