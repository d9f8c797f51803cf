#include <tenon/graphics/Debug.h>

#include "frame/DebugLines.h"

namespace tenon
{
namespace
{

constexpr int PiecesPerHalfTurn = 16;

struct Axes
{
    Vec3 right;
    Vec3 up;
    Vec3 forward;
};

Axes AxesAlong(const Vec3& way, float length)
{
    const Quat turn = Quat::LookRotation(way);
    return {turn * Vec3::Right * length, turn * Vec3::Up * length, turn * Vec3::Forward * length};
}

/// From `center + start`, by way of `center + middle`, to `center - start`.
void DrawHalfCircle(const Vec3& center, const Vec3& start, const Vec3& middle, const DebugStyle& style)
{
    Vec3 previous = center + start;
    for (int piece = 1; piece <= PiecesPerHalfTurn; ++piece)
    {
        const float angle = Mathf::Pi * static_cast<float>(piece) / PiecesPerHalfTurn;
        const Vec3 next = center + start * std::cos(angle) + middle * std::sin(angle);
        Debug::DrawLine(std::exchange(previous, next), next, style);
    }
}

} // namespace

void Debug::DrawLine(const Vec3& from, const Vec3& to, const DebugStyle& style)
{
    detail::WorldState& world = detail::WorldState::Current();
    if (!world.parallel.Queue([from, to, style] { DrawLine(from, to, style); }))
        world.GetSystem<detail::DebugLines>().Add(from, to, style, world.clock);
}

void Debug::DrawRay(const Vec3& from, const Vec3& way, const DebugStyle& style)
{
    DrawLine(from, from + way, style);
}

void Debug::DrawArrow(const Vec3& from, const Vec3& to, const DebugStyle& style)
{
    DrawLine(from, to, style);
    const auto [right, up, forward] = AxesAlong(to - from, Vec3::Distance(from, to) / 16);
    for (const Vec3& side : {right, -right, up, -up})
        DrawLine(to, to - forward * 3 + side, style);
}

void Debug::DrawCircle(const Vec3& center, const Vec3& normal, float radius, const DebugStyle& style)
{
    const Axes axes = AxesAlong(normal, radius);
    DrawHalfCircle(center, axes.right, axes.up, style);
    DrawHalfCircle(center, axes.right, -axes.up, style);
}

void Debug::DrawSphere(const Vec3& center, float radius, const DebugStyle& style)
{
    for (const Vec3& normal : {Vec3::Right, Vec3::Up, Vec3::Forward})
        DrawCircle(center, normal, radius, style);
}

void Debug::DrawCapsule(const Vec3& from, const Vec3& to, float radius, const DebugStyle& style)
{
    const auto [right, up, forward] = AxesAlong(to - from, radius);
    DrawCircle(from, forward, radius, style);
    DrawCircle(to, forward, radius, style);
    for (const Vec3& side : {right, up})
    {
        DrawHalfCircle(from, side, -forward, style);
        DrawHalfCircle(to, side, forward, style);
        DrawLine(from + side, to + side, style);
        DrawLine(from - side, to - side, style);
    }
}

void Debug::DrawBox(const Vec3& center, const Vec3& size, const Quat& rotation, const DebugStyle& style)
{
    const auto cornerAt = [&](unsigned bits)
    {
        const auto side = [bits](unsigned axis) { return (bits & axis) != 0 ? 0.5f : -0.5f; };
        return center + rotation * (size * Vec3{side(1), side(2), side(4)});
    };
    for (unsigned corner = 0; corner < 8; ++corner)
        for (const unsigned axis : {1U, 2U, 4U})
            if ((corner & axis) == 0)
                DrawLine(cornerAt(corner), cornerAt(corner | axis), style);
}

void Debug::DrawBounds(const Bounds& bounds, const DebugStyle& style)
{
    if (!bounds.IsEmpty())
        DrawBox(bounds.GetCenter(), bounds.GetSize(), {}, style);
}

} // namespace tenon
