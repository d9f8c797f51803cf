#include "InputSettings.h"

#include <tenon/reflect/ValueTraits.h>

namespace tenon::detail
{
namespace
{

template <class Code, class Control>
void AddNames(ControlNames<Control>& list, const std::string& prefix)
{
    for (const Enumerator& enumerator : EnumeratorsOf<Code>())
    {
        list.names.push_back(prefix + std::string(enumerator.name));
        list.controls.emplace_back(static_cast<Code>(enumerator.value));
    }
}

} // namespace

std::vector<InputBinding> MakeDefaultBindings()
{
    using Key = KeyCode;
    using Pad = GamepadButton;
    constexpr float MouseScale = 0.1f;
    return {{"Horizontal",
             {Key::A, Key::LeftArrow, Pad::DpadLeft},
             {Key::D, Key::RightArrow, Pad::DpadRight},
             {GamepadAxis::LeftStickX},
             UsualAxisSpeed,
             UsualAxisSpeed},
            {"Vertical",
             {Key::S, Key::DownArrow, Pad::DpadDown},
             {Key::W, Key::UpArrow, Pad::DpadUp},
             {GamepadAxis::LeftStickY},
             UsualAxisSpeed,
             UsualAxisSpeed},
            {.name = "Look X", .analog = {GamepadAxis::RightStickX}},
            {.name = "Look Y", .analog = {GamepadAxis::RightStickY}},
            {.name = "Mouse X", .analog = {MouseAxis::X}, .scale = MouseScale},
            {.name = "Mouse Y", .analog = {MouseAxis::Y}, .scale = MouseScale},
            {.name = "Mouse ScrollWheel", .analog = {MouseAxis::ScrollY}, .scale = MouseScale},
            {.name = "Fire1", .positive = {Key::LeftControl, MouseButton::Left, Pad::RightTrigger}},
            {.name = "Fire2", .positive = {Key::LeftAlt, MouseButton::Right, Pad::LeftTrigger}},
            {.name = "Fire3", .positive = {Key::LeftShift, MouseButton::Middle, Pad::West}},
            {.name = "Jump", .positive = {Key::Space, Pad::South}},
            {.name = "Submit", .positive = {Key::Return, Key::KeypadEnter, Key::Space, Pad::South}},
            {.name = "Cancel", .positive = {Key::Escape, Pad::East}}};
}

const ControlNames<ButtonControl>& GetButtonNames()
{
    static const ControlNames<ButtonControl> all = []
    {
        ControlNames<ButtonControl> list;
        AddNames<KeyCode>(list, "");
        AddNames<MouseButton>(list, "Mouse.");
        AddNames<GamepadButton>(list, "Gamepad.");
        return list;
    }();
    return all;
}

const ControlNames<AnalogControl>& GetAnalogNames()
{
    static const ControlNames<AnalogControl> all = []
    {
        ControlNames<AnalogControl> list;
        AddNames<MouseAxis>(list, "Mouse.");
        AddNames<GamepadAxis>(list, "Gamepad.");
        return list;
    }();
    return all;
}

} // namespace tenon::detail
