#pragma once

namespace tenon
{

/// In pixels, whether it comes from project.xml, a flag, a replay or a test.
inline constexpr int MaxWindowSide = 16384;

/// Of what a game is drawn on, in pixels.
struct ViewSize
{
    int width = 0;
    int height = 0;

    bool operator==(const ViewSize&) const = default;
};

} // namespace tenon
