#pragma once

#include <tenon/input/Gamepad.h>
#include <tenon/input/KeyCode.h>

#include <string>
#include <variant>
#include <vector>

namespace tenon::detail
{

enum class MouseAxis : std::uint8_t
{
    X,
    Y,
    ScrollX,
    ScrollY
};

using ButtonControl = std::variant<KeyCode, MouseButton, GamepadButton>;
using AnalogControl = std::variant<GamepadAxis, MouseAxis>;

/// A named axis. An action is one that has only positive buttons, and no easing.
struct InputBinding
{
    std::string name;
    std::vector<ButtonControl> negative{};
    std::vector<ButtonControl> positive{};
    std::vector<AnalogControl> analog{};
    /// How fast buttons move it, and how fast it falls back to zero, in units a second. Zero is at once.
    float sensitivity = 0;
    float gravity = 0;
    /// Pressing the other way begins from zero.
    bool snap = true;
    /// Multiplies the analog controls.
    float scale = 1;
    bool invert = false;
    int gamepad = AnyGamepad;
};

inline constexpr float UsualAxisSpeed = 3;

std::vector<InputBinding> MakeDefaultBindings();

struct InputSettings
{
    float deadZone = 0.19f;
    std::vector<InputBinding> bindings = MakeDefaultBindings();
};

/// Each control, under the name that project.xml knows it by.
template <class Control>
struct ControlNames
{
    std::vector<std::string> names;
    std::vector<Control> controls;
};

const ControlNames<ButtonControl>& GetButtonNames();
const ControlNames<AnalogControl>& GetAnalogNames();

} // namespace tenon::detail
