#include "Layout.h"

#include "Builtins.h"
#include "FieldCheck.h"
#include "ScreenState.h"

#include <tenon/ui/Canvas.h>

#include <algorithm>
#include <cmath>
#include <ranges>

namespace tenon::detail
{
namespace
{

Vec2 Scaled(const Vec2& a, const Vec2& b)
{
    return {a.x * b.x, a.y * b.y};
}

float Cross(const Vec2& a, const Vec2& b)
{
    return a.x * b.y - a.y * b.x;
}

UIFrame FrameOfScreen(const WorldState& world)
{
    const ScreenState& screen = ScreenState::Of(world);
    UIFrame frame;
    frame.size = {static_cast<float>(screen.width), static_cast<float>(screen.height)};
    return frame;
}

UIFrame FrameOfCanvas(const Canvas& canvas, const UIFrame& screen)
{
    const float scale = canvas.GetPixelsPerUnit();
    return {screen.size / scale, {}, {scale, 0}, {0, scale}, canvas.GetSortingOrder(), !canvas.IsEnabled()};
}

const UIElement* FindRectangle(const GameObject& object)
{
    if (const auto* image = object.GetComponent<UIImage>())
        return image;
    if (const auto* button = object.GetComponent<Button>())
        return button;
    return object.GetComponent<Text>();
}

/// A stretched element may be squeezed to nothing by a small parent; any other negative size is a mistake.
Vec2 SizeOf(const UIElement& element, const Vec2& parentSize)
{
    const Vec2 span = element.GetAnchorMax() - element.GetAnchorMin();
    const Vec2 added = element.GetSize();
    if (span.x < 0 || span.y < 0)
        ReportField(element, "anchorMax",
                    fmt::format("is {}, and must not be below anchorMin", element.GetAnchorMax()));
    else if ((span.x == 0 && added.x < 0) || (span.y == 0 && added.y < 0))
        ReportField(element, "size",
                    fmt::format("is {}, and can be negative only where the anchors stretch it", added));
    const Vec2 size = Scaled(span, parentSize) + added;
    return {std::max(size.x, 0.0f), std::max(size.y, 0.0f)};
}

UIFrame PlaceIn(const UIFrame& outer, const GameObject& object, const UIFrame& screen)
{
    const UIElement* element = FindRectangle(object);
    const auto* canvas = object.GetComponent<Canvas>();
    UIFrame parent = canvas != nullptr ? FrameOfCanvas(*canvas, screen) : outer;
    if (canvas != nullptr && element == nullptr)
        return parent;

    // An object with no rectangle of its own passes on its parent's.
    UIFrame frame = parent;
    Vec2 pivot{0.5f, 0.5f};
    Vec2 anchor = pivot;
    if (element != nullptr)
    {
        frame.size = SizeOf(*element, parent.size);
        pivot = element->GetPivot();
        anchor = element->GetAnchorMin() + Scaled(element->GetAnchorMax() - element->GetAnchorMin(), pivot);
    }
    const Transform& transform = *object.GetTransform();
    const Matrix3x4 local =
        Matrix3x4::Compose(transform.GetLocalPosition(), transform.GetLocalRotation(), transform.GetLocalScale());
    const auto flatten = [&](const Vec3& way) { return parent.axisX * way.x + parent.axisY * way.y; };
    frame.axisX = flatten(local.GetAxisX());
    frame.axisY = flatten(local.GetAxisY());
    frame.origin = parent.ToScreen(Scaled(anchor, parent.size)) + flatten(local.GetTranslation());
    frame.origin = frame.ToScreen(-Scaled(pivot, frame.size));

    if (const Vec2 corner = frame.ToScreen(frame.size); !std::isfinite(corner.x + corner.y))
    {
        if (!parent.isHidden)
            ReportField(transform, "position", "or rotation or scale is not finite, so its UI is hidden");
        frame.isHidden = true;
    }
    return frame;
}

template <class T>
T* FindLive(const GameObject& object)
{
    T* component = object.GetComponent<T>();
    return component != nullptr && component->IsValid() && component->IsEnabled() ? component : nullptr;
}

} // namespace

bool UIFrame::Contains(const Vec2& pixel) const
{
    const float area = Cross(axisX, axisY);
    if (area == 0)
        return false;
    const Vec2 offset = pixel - origin;
    const Vec2 local{Cross(offset, axisY) / area, Cross(axisX, offset) / area};
    return local.x >= 0 && local.x < size.x && local.y >= 0 && local.y < size.y;
}

ScreenRect UIFrame::GetScreenRect() const
{
    const Vec2 across = axisX * size.x;
    const Vec2 up = axisY * size.y;
    const Vec2 center = origin + (across + up) / 2;
    const Vec2 reach = Vec2(std::abs(across.x) + std::abs(up.x), std::abs(across.y) + std::abs(up.y)) / 2;
    return {center - reach, center + reach};
}

UIFrame FrameOf(const UIElement& element)
{
    std::vector<Node> path;
    for (Node node = Node::Of(element.GetTransform()); node; node = node.GetParent())
        path.push_back(node);
    const UIFrame screen = FrameOfScreen(WorldState::Of(element));
    UIFrame frame = screen;
    for (const Node node : std::views::reverse(path))
        frame = PlaceIn(frame, *node.GetObject(), screen);
    return frame;
}

std::span<const UIItem> Layout::Arrange(const WorldState& world)
{
    _items.clear();
    FindRoots(world);
    for (const Node root : _roots)
        ArrangeTree(root, FrameOfScreen(world));
    std::ranges::sort(_items, {}, [](const UIItem& item) { return std::pair(item.frame.sortingOrder, item.rank); });
    return _items;
}

void Layout::FindRoots(const WorldState& world)
{
    _roots.clear();
    const auto note = [this](const UIElement& element)
    {
        const Node root = Node::Of(element.GetTransform()->GetRoot());
        if (_roots.empty() || _roots.back() != root)
            _roots.push_back(root);
    };
    ForEachLive<UIImage>(world, note);
    ForEachLive<Button>(world, note);
    ForEachLive<Text>(world, note);
    std::ranges::sort(_roots, [&](Node a, Node b) { return world.scenes.IsRootBefore(a, b); });
    _roots.erase(std::unique(_roots.begin(), _roots.end()), _roots.end());
}

void Layout::ArrangeTree(Node root, const UIFrame& screen)
{
    _ancestors.assign(1, {Node{}, screen});
    for (Node node = root; node;)
    {
        const GameObject& object = *node.GetObject();
        const bool isActive = object.IsValid() && object.IsActiveInHierarchy();
        if (isActive)
        {
            while (_ancestors.back().first != node.GetParent())
                _ancestors.pop_back();
            UIItem item{PlaceIn(_ancestors.back().second, object, screen), FindLive<UIImage>(object),
                        FindLive<Button>(object), FindLive<Text>(object), _items.size()};
            if (object.GetComponent<UIImage>() == nullptr)
                item.picture = item.button;
            if (!item.frame.isHidden && (item.picture != nullptr || item.button != nullptr || item.text != nullptr))
                _items.push_back(item);
            _ancestors.emplace_back(node, item.frame);
        }
        node = NextInTree(root, node, isActive);
    }
}

} // namespace tenon::detail
