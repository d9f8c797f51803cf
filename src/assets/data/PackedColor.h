#pragma once

#include <tenon/core/Color.h>

#include <cstdint>

namespace tenon
{

/// A Color in four bytes.
struct PackedColor
{
    std::uint8_t r = 255;
    std::uint8_t g = 255;
    std::uint8_t b = 255;
    std::uint8_t a = 255;

    static constexpr PackedColor From(const Color& color)
    {
        return {ToByte(color.r), ToByte(color.g), ToByte(color.b), ToByte(color.a)};
    }

    constexpr Color Unpack() const { return {ToUnit(r), ToUnit(g), ToUnit(b), ToUnit(a)}; }

    constexpr bool operator==(const PackedColor&) const = default;

private:
    static constexpr std::uint8_t ToByte(float unit)
    {
        // NOLINTNEXTLINE(bugprone-incorrect-roundings): it is never negative
        return unit > 0 ? static_cast<std::uint8_t>(Mathf::Clamp01(unit) * 255 + 0.5f) : 0;
    }

    static constexpr float ToUnit(std::uint8_t byte) { return static_cast<float>(byte) / 255; }
};

} // namespace tenon
