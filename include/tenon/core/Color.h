#pragma once

#include <tenon/core/Vector.h>

namespace tenon
{

/// sRGB, as a colour picker shows it, from 0 to 1. Alpha is opacity.
struct Color
{
    float r = 1;
    float g = 1;
    float b = 1;
    float a = 1;

    static const Color White;
    static const Color Black;
    static const Color Gray;
    static const Color Red;
    static const Color Green;
    static const Color Blue;
    static const Color Yellow;

    constexpr Color() = default;
    constexpr Color(float red, float green, float blue, float alpha = 1) : r(red), g(green), b(blue), a(alpha) {}

    /// `t` is clamped to 0..1.
    static constexpr Color Lerp(const Color& from, const Color& to, float t)
    {
        return {Mathf::Lerp(from.r, to.r, t), Mathf::Lerp(from.g, to.g, t), Mathf::Lerp(from.b, to.b, t),
                Mathf::Lerp(from.a, to.a, t)};
    }

    /// Red, green and blue as amounts of light, which can be added and scaled.
    Vec3 ToLinear() const { return {Decode(r), Decode(g), Decode(b)}; }

    static Color FromLinear(const Vec3& light, float alpha = 1)
    {
        return {Encode(light.x), Encode(light.y), Encode(light.z), alpha};
    }

    constexpr bool operator==(const Color&) const = default;

private:
    static float Decode(float srgb)
    {
        return srgb <= 0.04045f ? Mathf::Clamp01(srgb) / 12.92f : std::pow((srgb + 0.055f) / 1.055f, 2.4f);
    }

    static float Encode(float light)
    {
        return light <= 0.0031308f ? Mathf::Clamp01(light) * 12.92f : 1.055f * std::pow(light, 1 / 2.4f) - 0.055f;
    }
};

inline constexpr Color Color::White{1, 1, 1};
inline constexpr Color Color::Black{0, 0, 0};
inline constexpr Color Color::Gray{0.5f, 0.5f, 0.5f};
inline constexpr Color Color::Red{1, 0, 0};
inline constexpr Color Color::Green{0, 1, 0};
inline constexpr Color Color::Blue{0, 0, 1};
inline constexpr Color Color::Yellow{1, 1, 0};

} // namespace tenon
