#include "PictureDrawer.h"

#include "AssetAccess.h"
#include "FieldCheck.h"

#include <algorithm>
#include <cmath>

namespace tenon::detail
{
namespace
{

/// The points whose dot product with `normal` is at most `limit`.
struct HalfPlane
{
    Vec2 normal;
    float limit = 0;
};

/// A convex part of the unit square, bounded by two lines.
using Wedge = std::array<HalfPlane, 2>;

/// Positions are in the unit square. It has room for a rectangle that two lines have cut.
struct Polygon
{
    std::array<Corner, 8> corners;
    std::size_t count = 0;
};

Polygon Cut(const Polygon& whole, const HalfPlane& kept)
{
    Polygon rest;
    for (std::size_t i = 0; i < whole.count && rest.count + 2 <= rest.corners.size(); ++i)
    {
        const Corner& from = whole.corners[i];
        const Corner& to = whole.corners[(i + 1) % whole.count];
        const float fromBeyond = Vec2::Dot(from.position, kept.normal) - kept.limit;
        const float toBeyond = Vec2::Dot(to.position, kept.normal) - kept.limit;
        if (fromBeyond <= 0)
            rest.corners[rest.count++] = from;
        if (fromBeyond * toBeyond < 0)
        {
            const float t = fromBeyond / (fromBeyond - toBeyond);
            rest.corners[rest.count++] = {from.position + (to.position - from.position) * t,
                                          from.uv + (to.uv - from.uv) * t};
        }
    }
    return rest;
}

/// Between two shares of a turn from the top, at most half a turn apart.
Wedge Sweep(float from, float to, FillMethod method)
{
    const float side = method == FillMethod::Clockwise ? 1 : -1;
    const auto before = [side](float turn, float sign)
    {
        const float angle = 2 * Mathf::Pi * turn;
        const Vec2 normal = Vec2(side * std::cos(angle), -std::sin(angle)) * sign;
        return HalfPlane{normal, Vec2::Dot(normal, {0.5f, 0.5f})};
    };
    return {before(from, -1), before(to, 1)};
}

/// The filled part; of a sweep, only as far as half a turn.
Wedge FirstWedgeOf(FillMethod method, float amount)
{
    if (amount >= 1)
        return {};
    switch (method)
    {
    case FillMethod::RightToLeft: return {HalfPlane{{-1, 0}, amount - 1}};
    case FillMethod::BottomToTop: return {HalfPlane{{0, 1}, amount}};
    case FillMethod::TopToBottom: return {HalfPlane{{0, -1}, amount - 1}};
    case FillMethod::Clockwise:
    case FillMethod::CounterClockwise: return Sweep(0, std::min(amount, 0.5f), method);
    default: return {HalfPlane{{1, 0}, amount}};
    }
}

/// Where the three slices along one axis begin and end, as shares of the rectangle and of the texture.
struct Slices
{
    std::array<float, 4> places;
    std::array<float, 4> uvs;
};

/// Borders that do not fit shrink together.
Slices Slice(float first, float last, float texels, float unitsPerTexel, float units)
{
    first = Mathf::Clamp(first, 0, texels);
    last = Mathf::Clamp(last, 0, texels - first);
    const float share = first + last > 0 ? Mathf::Clamp(unitsPerTexel / units, 0, 1 / (first + last)) : 0;
    return {{0, first * share, 1 - last * share, 1}, {0, first / texels, 1 - last / texels, 1}};
}

Color Multiply(const Color& a, const Color& b)
{
    return {a.r * b.r, a.g * b.g, a.b * b.b, a.a * b.a};
}

struct Paint
{
    SharedTexture texture;
    TextureFilter filter = TextureFilter::Smooth;
    Color color;
};

Paint ChoosePaint(const UIPicture& picture, const Color& tint)
{
    Paint paint{nullptr, TextureFilter::Smooth, Multiply(picture.GetColor(), tint)};
    if (const Material* material = UseAsset(picture.GetMaterial(), picture))
    {
        const MaterialData& data = AssetAccess::DataOf(*material);
        paint = {data.baseColorTexture, data.filter, Multiply(paint.color, data.baseColor)};
    }
    if (const Texture* texture = UseAsset(picture.GetTexture(), picture))
        paint.texture = AssetAccess::DataOf(*texture);
    if (paint.texture && paint.texture->isCube)
    {
        ReportField(picture, "texture", "is a cube map, and must be flat");
        paint.texture = nullptr;
    }
    return paint;
}

UIFrame FitToShape(UIFrame frame, const Vec2& shape)
{
    const Vec2 fitted = shape * std::min(frame.size.x / shape.x, frame.size.y / shape.y);
    frame.origin = frame.ToScreen((frame.size - fitted) / 2);
    frame.size = fitted;
    return frame;
}

} // namespace

void DrawPicture(Painter& painter, const UIPicture& picture, const UIFrame& whole, const Color& tint)
{
    const Paint paint = ChoosePaint(picture, tint);
    if (paint.color.a <= 0 || picture.GetFillAmount() <= 0 || whole.size.x <= 0 || whole.size.y <= 0)
        return;
    const Vec2 texels = paint.texture
                            ? Vec2(static_cast<float>(paint.texture->width), static_cast<float>(paint.texture->height))
                            : Vec2::One;
    const UIFrame frame = paint.texture && picture.GetPreserveAspect() ? FitToShape(whole, texels) : whole;
    const ImageBorder border = paint.texture ? picture.GetBorder() : ImageBorder{};
    const Slices across = Slice(border.left, border.right, texels.x, picture.GetBorderScale(), frame.size.x);
    const Slices up = Slice(border.bottom, border.top, texels.y, picture.GetBorderScale(), frame.size.y);
    const auto cornerAt = [&](std::size_t column, std::size_t row)
    { return Corner{{across.places[column], up.places[row]}, {across.uvs[column], 1 - up.uvs[row]}}; };

    painter.Use(paint.texture, paint.filter, false);
    const auto drawWithin = [&](const Wedge& wedge)
    {
        for (std::size_t cell = 0; cell < 9; ++cell)
        {
            const std::size_t x = cell % 3;
            const std::size_t y = cell / 3;
            if (across.places[x] >= across.places[x + 1] || up.places[y] >= up.places[y + 1])
                continue;
            const Polygon slice{{cornerAt(x, y), cornerAt(x, y + 1), cornerAt(x + 1, y + 1), cornerAt(x + 1, y)}, 4};
            Polygon shown = Cut(Cut(slice, wedge[0]), wedge[1]);
            const std::span corners = std::span(shown.corners).first(shown.count);
            for (Corner& corner : corners)
                corner.position = frame.ToScreen({corner.position.x * frame.size.x, corner.position.y * frame.size.y});
            painter.Fill(corners, paint.color);
        }
    };
    const FillMethod method = picture.GetFillMethod();
    const float amount = picture.GetFillAmount();
    drawWithin(FirstWedgeOf(method, amount));
    if ((method == FillMethod::Clockwise || method == FillMethod::CounterClockwise) && amount > 0.5f && amount < 1)
        drawWithin(Sweep(0.5f, amount, method));
}

} // namespace tenon::detail
