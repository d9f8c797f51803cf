#pragma once

#include <cstdint>

namespace tenon
{

/// What a camera shows where it draws nothing.
enum class ClearMode : std::uint8_t
{
    Sky,
    /// Its background colour.
    Color,
    /// What earlier cameras drew.
    DepthOnly
};

/// How light brighter than white is fitted to the screen.
enum class ToneMapping : std::uint8_t
{
    /// Leaves colours as they are up to the highlights, which it compresses.
    Neutral,
    /// More contrast, like film.
    Filmic,
    /// Clips.
    None
};

/// How a flat sprite is turned.
enum class Facing : std::uint8_t
{
    /// Parallel to the screen.
    Camera,
    /// Towards the camera about the world's Y axis only.
    Upright
};

enum class Quality : std::uint8_t
{
    Low,
    Medium,
    High
};

} // namespace tenon
