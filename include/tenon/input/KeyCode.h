#pragma once

#include <cstdint>

namespace tenon
{

/// A key by its place, named as on a US keyboard: W, A, S and D are the same four keys in every layout.
/// The numbers are USB HID usage ids.
enum class KeyCode : std::uint8_t
{
    // clang-format off
    None = 0,
    A = 4, B, C, D, E, F, G, H, I, J, K, L, M, N, O, P, Q, R, S, T, U, V, W, X, Y, Z,
    Alpha1 = 30, Alpha2, Alpha3, Alpha4, Alpha5, Alpha6, Alpha7, Alpha8, Alpha9, Alpha0,
    Return = 40, Escape, Backspace, Tab, Space, Minus, Equals, LeftBracket, RightBracket, Backslash,
    Semicolon = 51, Quote, BackQuote, Comma, Period, Slash, CapsLock,
    F1 = 58, F2, F3, F4, F5, F6, F7, F8, F9, F10, F11, F12,
    Print = 70, ScrollLock, Pause, Insert, Home, PageUp, Delete, End, PageDown,
    RightArrow = 79, LeftArrow, DownArrow, UpArrow,
    Numlock = 83, KeypadDivide, KeypadMultiply, KeypadMinus, KeypadPlus, KeypadEnter,
    Keypad1 = 89, Keypad2, Keypad3, Keypad4, Keypad5, Keypad6, Keypad7, Keypad8, Keypad9, Keypad0, KeypadPeriod,
    LeftControl = 224, LeftShift, LeftAlt, LeftMeta, RightControl, RightShift, RightAlt, RightMeta
    // clang-format on
};

enum class MouseButton : std::uint8_t
{
    Left,
    Right,
    Middle,
    Back,
    Forward
};

} // namespace tenon
