#pragma once

#include <tenon/core/Vector.h>

#include <cstdint>
#include <string>
#include <vector>

namespace tenon
{

/// A movement of a model's nodes.
struct ClipData
{
    enum class Channel : std::uint8_t
    {
        Position,
        Rotation,
        Scale
    };

    /// Keys joined by straight lines. There is at least one, and two at the same time make a jump.
    struct Track
    {
        std::uint32_t node = 0;
        Channel channel = Channel::Position;
        /// In seconds, and never falling.
        std::vector<float> times{};
        /// Neighbouring rotations are near enough to be mixed part by part.
        std::vector<Vec4> values{};
    };

    std::string name;
    /// In seconds.
    float length = 0;
    std::vector<Track> tracks{};
};

} // namespace tenon
