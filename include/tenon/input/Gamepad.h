#pragma once

#include <cstdint>

namespace tenon
{

inline constexpr int MaxGamepads = 8;
/// In place of a pad's number: all of them together.
inline constexpr int AnyGamepad = -1;

/// A button by its place, whatever is printed on it: South is A on an Xbox pad, and the cross on a PlayStation's.
enum class GamepadButton : std::uint8_t
{
    South,
    East,
    West,
    North,
    Select,
    Guide,
    Start,
    LeftStick,
    RightStick,
    LeftShoulder,
    RightShoulder,
    DpadUp,
    DpadDown,
    DpadLeft,
    DpadRight,
    /// These two are held while their axes are past half way.
    LeftTrigger,
    RightTrigger
};

/// Sticks go from -1 to 1, with +X right and +Y up. Triggers go from 0 to 1.
enum class GamepadAxis : std::uint8_t
{
    LeftStickX,
    LeftStickY,
    RightStickX,
    RightStickY,
    LeftTrigger,
    RightTrigger
};

} // namespace tenon
