#pragma once

#include "WorldState.h"

#include <tenon/ui/Button.h>
#include <tenon/ui/Text.h>

#include <span>

namespace tenon::detail
{

/// An object's rectangle, and where that lies on the screen. Local points are in units from its bottom left.
struct UIFrame
{
    Vec2 size;
    /// In pixels: the bottom left corner, and one unit along each side.
    Vec2 origin;
    Vec2 axisX{1, 0};
    Vec2 axisY{0, 1};
    int sortingOrder = 0;
    bool isHidden = false;

    Vec2 ToScreen(const Vec2& local) const { return origin + axisX * local.x + axisY * local.y; }
    bool IsUpright() const { return axisX.y == 0 && axisY.x == 0; }
    bool Contains(const Vec2& pixel) const;
    ScreenRect GetScreenRect() const;
};

UIFrame FrameOf(const UIElement& element);

/// An object with UI to show. What it lacks, or has disabled, is null.
struct UIItem
{
    UIFrame frame;
    /// Its UIImage, or if it has none its Button.
    const UIPicture* picture = nullptr;
    Button* button = nullptr;
    const Text* text = nullptr;
    /// Its place in the hierarchy, among the others.
    std::size_t rank = 0;
};

/// Places all of a world's UI. It keeps its buffers.
class Layout
{
public:
    /// From back to front. Good until the next call, or the end of the frame.
    std::span<const UIItem> Arrange(const WorldState& world);

private:
    void FindRoots(const WorldState& world);
    void ArrangeTree(Node root, const UIFrame& screen);

    std::vector<Node> _roots;
    std::vector<std::pair<Node, UIFrame>> _ancestors;
    std::vector<UIItem> _items;
};

} // namespace tenon::detail
