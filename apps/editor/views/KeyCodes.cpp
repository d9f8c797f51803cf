#include "PictureView.h"

#include <QKeyEvent>

namespace tenon::editor
{
namespace
{

using enum KeyCode;

/// In the order of Linux's own key codes, from 0. X11 and Wayland both add 8 to those.
constexpr std::array ByScanCode{None,
                                Escape,
                                Alpha1,
                                Alpha2,
                                Alpha3,
                                Alpha4,
                                Alpha5,
                                Alpha6,
                                Alpha7,
                                Alpha8,
                                Alpha9,
                                Alpha0,
                                Minus,
                                Equals,
                                Backspace,
                                Tab,
                                Q,
                                W,
                                E,
                                R,
                                T,
                                Y,
                                U,
                                I,
                                O,
                                P,
                                LeftBracket,
                                RightBracket,
                                Return,
                                LeftControl,
                                A,
                                S,
                                D,
                                F,
                                G,
                                H,
                                J,
                                K,
                                L,
                                Semicolon,
                                Quote,
                                BackQuote,
                                LeftShift,
                                Backslash,
                                Z,
                                X,
                                C,
                                V,
                                B,
                                N,
                                M,
                                Comma,
                                Period,
                                Slash,
                                RightShift,
                                KeypadMultiply,
                                LeftAlt,
                                Space,
                                CapsLock,
                                F1,
                                F2,
                                F3,
                                F4,
                                F5,
                                F6,
                                F7,
                                F8,
                                F9,
                                F10,
                                Numlock,
                                ScrollLock,
                                Keypad7,
                                Keypad8,
                                Keypad9,
                                KeypadMinus,
                                Keypad4,
                                Keypad5,
                                Keypad6,
                                KeypadPlus,
                                Keypad1,
                                Keypad2,
                                Keypad3,
                                Keypad0,
                                KeypadPeriod,
                                None,
                                None,
                                None,
                                F11,
                                F12,
                                None,
                                None,
                                None,
                                None,
                                None,
                                None,
                                None,
                                KeypadEnter,
                                RightControl,
                                KeypadDivide,
                                Print,
                                RightAlt,
                                None,
                                Home,
                                UpArrow,
                                PageUp,
                                LeftArrow,
                                RightArrow,
                                End,
                                DownArrow,
                                PageDown,
                                Insert,
                                Delete};

} // namespace

KeyCode KeyCodeOf(const QKeyEvent& event)
{
    if (const quint32 code = event.nativeScanCode() - 8; code < ByScanCode.size())
        return ByScanCode[code];
    // An event that no keyboard made has only its letter.
    if (event.key() >= Qt::Key_A && event.key() <= Qt::Key_Z)
        return static_cast<KeyCode>(static_cast<int>(A) + event.key() - Qt::Key_A);
    return event.key() == Qt::Key_Space ? Space : None;
}

} // namespace tenon::editor
