#pragma once

#include <tenon/input/InputEvent.h>

#include <array>
#include <bitset>
#include <span>

namespace tenon::detail
{

/// How far an analog control is pushed before it counts as a held button.
inline constexpr float PressPoint = 0.5f;

template <class Code>
class Buttons
{
public:
    void Set(Code code, bool down)
    {
        if (IsHeld(code) == down)
            return;
        _held[IndexOf(code)] = down;
        (down ? _pressed : _released).set(IndexOf(code));
    }

    void ReleaseAll()
    {
        _released |= _held;
        _held.reset();
    }

    void ForgetChanges()
    {
        _pressed.reset();
        _released.reset();
    }

    bool IsHeld(Code code) const { return _held[IndexOf(code)]; }
    bool WasPressed(Code code) const { return _pressed[IndexOf(code)]; }
    bool WasReleased(Code code) const { return _released[IndexOf(code)]; }

private:
    static std::size_t IndexOf(Code code) { return static_cast<std::uint8_t>(code); }

    std::bitset<256> _held;
    std::bitset<256> _pressed;
    std::bitset<256> _released;
};

struct GamepadState
{
    static constexpr std::size_t AxisCount = static_cast<std::size_t>(GamepadAxis::RightTrigger) + 1;

    bool isConnected = false;
    Buttons<GamepadButton> buttons;
    /// Before the dead zone.
    std::array<float, AxisCount> axes{};
};

/// The keyboard, mouse and pads, as a run of events has left them.
struct Devices
{
    /// Those of a pad have a valid number and axis.
    void Apply(const InputEvent& event);
    void ForgetChanges();

    /// One, all for AnyGamepad, or none for a number that no pad can have.
    std::span<const GamepadState> Select(int gamepad) const;
    float ReadAxis(GamepadAxis axis, int gamepad, float deadZone) const;

    Buttons<KeyCode> keys;
    Buttons<MouseButton> mouseButtons;
    /// Until the mouse first moves, nobody knows where it is.
    bool isMouseKnown = false;
    Vec2 mousePosition;
    Vec2 mouseDelta;
    Vec2 mouseScroll;
    std::array<GamepadState, MaxGamepads> gamepads;
};

/// The one that is further from zero.
inline float Strongest(float a, float b)
{
    return std::abs(b) > std::abs(a) ? b : a;
}

} // namespace tenon::detail
