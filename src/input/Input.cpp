#include <tenon/input/Input.h>

#include "InputSystem.h"

#include <tenon/scene/Lifetime.h>

#include <algorithm>
#include <cmath>

namespace tenon
{
namespace
{

using detail::GamepadState;
using detail::InputSystem;
using detail::WorldState;

const detail::Devices& Now()
{
    return InputSystem::Current().GetDevices();
}

const detail::NamedInput& Named(std::string_view name)
{
    if (const detail::NamedInput* named = InputSystem::Current().Find(name))
        return *named;
    Defer([name = std::string(name)] { WorldState::Current().GetSystem<InputSystem>().ReportUnknown(name); });
    static const detail::NamedInput untouched({});
    return untouched;
}

bool IsFinite(const Vec2& value)
{
    return std::isfinite(value.x) && std::isfinite(value.y);
}

/// What is wrong with an event, or nothing.
template <class AnyEvent>
std::string FindFault(const AnyEvent& event)
{
    if constexpr (requires { event.gamepad; })
        if (event.gamepad < 0 || event.gamepad >= MaxGamepads)
            return fmt::format("its gamepad is {}, and must be from 0 to {}", event.gamepad, MaxGamepads - 1);
    if constexpr (requires { event.axis; })
    {
        if (event.axis > GamepadAxis::RightTrigger)
            return "its axis is not a GamepadAxis";
        if (!std::isfinite(event.value))
            return "its value is not a finite number";
    }
    if constexpr (requires { event.position; })
        if (!IsFinite(event.position))
            return "its position is not finite";
    if constexpr (requires { event.delta; })
        if (!IsFinite(event.delta))
            return "its delta is not finite";
    return {};
}

} // namespace

bool Input::GetKey(KeyCode key)
{
    return Now().keys.IsHeld(key);
}

bool Input::GetKeyDown(KeyCode key)
{
    return Now().keys.WasPressed(key);
}

bool Input::GetKeyUp(KeyCode key)
{
    return Now().keys.WasReleased(key);
}

bool Input::GetMouseButton(MouseButton button)
{
    return Now().mouseButtons.IsHeld(button);
}

bool Input::GetMouseButtonDown(MouseButton button)
{
    return Now().mouseButtons.WasPressed(button);
}

bool Input::GetMouseButtonUp(MouseButton button)
{
    return Now().mouseButtons.WasReleased(button);
}

Vec2 Input::GetMousePosition()
{
    return Now().mousePosition;
}

Vec2 Input::GetMouseDelta()
{
    return Now().mouseDelta;
}

Vec2 Input::GetMouseScroll()
{
    return Now().mouseScroll;
}

bool Input::IsGamepadConnected(int gamepad)
{
    return std::ranges::any_of(Now().Select(gamepad), &GamepadState::isConnected);
}

bool Input::GetGamepadButton(GamepadButton button, int gamepad)
{
    return std::ranges::any_of(Now().Select(gamepad), [=](const auto& pad) { return pad.buttons.IsHeld(button); });
}

bool Input::GetGamepadButtonDown(GamepadButton button, int gamepad)
{
    return std::ranges::any_of(Now().Select(gamepad), [=](const auto& pad) { return pad.buttons.WasPressed(button); });
}

bool Input::GetGamepadButtonUp(GamepadButton button, int gamepad)
{
    return std::ranges::any_of(Now().Select(gamepad), [=](const auto& pad) { return pad.buttons.WasReleased(button); });
}

float Input::GetGamepadAxis(GamepadAxis axis, int gamepad)
{
    return Now().ReadAxis(axis, gamepad, InputSystem::Current().GetDeadZone());
}

float Input::GetAxis(std::string_view name)
{
    return Named(name).GetValue();
}

float Input::GetAxisRaw(std::string_view name)
{
    return Named(name).GetRawValue();
}

bool Input::GetButton(std::string_view name)
{
    return Named(name).IsHeld();
}

bool Input::GetButtonDown(std::string_view name)
{
    return Named(name).WasPressed();
}

bool Input::GetButtonUp(std::string_view name)
{
    return Named(name).WasReleased();
}

void Input::Inject(const InputEvent& event)
{
    WorldState& world = WorldState::Current();
    if (const std::string fault = std::visit([](const auto& any) { return FindFault(any); }, event); !fault.empty())
        Log::Error("Input::Inject ignores an event: {}", fault);
    else if (!world.parallel.Queue([event] { Inject(event); }))
        world.GetSystem<InputSystem>().Enqueue(event);
}

} // namespace tenon
