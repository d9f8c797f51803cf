#pragma once

#include <tenon/core/Bounds.h>
#include <tenon/core/Color.h>

namespace tenon
{

struct DebugStyle
{
    constexpr DebugStyle(const Color& tint = Color::White, float seconds = 0, bool drawsOnTop = false)
        : color(tint), duration(seconds), onTop(drawsOnTop)
    {
    }

    Color color;
    /// Of game time. Zero is this frame only.
    float duration;
    /// Shows through whatever is in front.
    bool onTop;
};

/// Draws thin lines in the current World, for every camera that draws to the screen.
class Debug
{
public:
    static void DrawLine(const Vec3& from, const Vec3& to, const DebugStyle& style = {});
    /// From `from` to `from + way`.
    static void DrawRay(const Vec3& from, const Vec3& way, const DebugStyle& style = {});
    static void DrawArrow(const Vec3& from, const Vec3& to, const DebugStyle& style = {});
    static void DrawCircle(const Vec3& center, const Vec3& normal, float radius, const DebugStyle& style = {});
    static void DrawSphere(const Vec3& center, float radius, const DebugStyle& style = {});
    /// Around the line between the centres of its two ends.
    static void DrawCapsule(const Vec3& from, const Vec3& to, float radius, const DebugStyle& style = {});
    static void DrawBox(const Vec3& center, const Vec3& size, const Quat& rotation, const DebugStyle& style = {});
    static void DrawBounds(const Bounds& bounds, const DebugStyle& style = {});
};

} // namespace tenon
