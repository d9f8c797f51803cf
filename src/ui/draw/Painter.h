#pragma once

#include "Layout.h"
#include "PacketOverlay.h"

namespace tenon::detail
{

/// A corner of a shape, with the point of the texture that lies there.
struct Corner
{
    Vec2 position;
    Vec2 uv;
};

/// Appends shapes to an overlay, in as few batches as their order allows.
class Painter
{
public:
    Painter(Overlay& overlay, const Vec2& screenSize) : _overlay(&overlay), _screenSize(screenSize) {}

    void Use(const SharedTexture& texture, TextureFilter filter, bool isText);
    /// A convex polygon, in pixels.
    void Fill(std::span<const Corner> corners, const Color& color);
    /// Whether anything within `reach` pixels of the point can be seen.
    bool IsNearScreen(const Vec2& pixel, float reach) const;

private:
    Overlay* _overlay;
    Vec2 _screenSize;
};

} // namespace tenon::detail
