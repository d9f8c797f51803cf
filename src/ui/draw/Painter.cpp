#include "Painter.h"

namespace tenon::detail
{

void Painter::Use(const SharedTexture& texture, TextureFilter filter, bool isText)
{
    std::vector<OverlayBatch>& batches = _overlay->batches;
    if (batches.empty() || batches.back().texture != texture || batches.back().filter != filter ||
        batches.back().isText != isText)
        batches.push_back({texture, filter, isText, {static_cast<std::uint32_t>(_overlay->vertices.size()), 0}});
}

void Painter::Fill(std::span<const Corner> corners, const Color& color)
{
    const PackedColor packed = PackedColor::From(color);
    for (std::size_t last = 2; last < corners.size(); ++last)
    {
        for (const Corner& corner : {corners[0], corners[last - 1], corners[last]})
            _overlay->vertices.push_back({corner.position, corner.uv, packed});
        _overlay->batches.back().vertices.count += 3;
    }
}

bool Painter::IsNearScreen(const Vec2& pixel, float reach) const
{
    return pixel.x > -reach && pixel.y > -reach && pixel.x < _screenSize.x + reach && pixel.y < _screenSize.y + reach;
}

} // namespace tenon::detail
