#include "SdlInput.h"

#include <SDL_events.h>
#include <SDL_vulkan.h>

#include <array>

namespace tenon
{
namespace
{

/// From SDL_BUTTON_LEFT on.
constexpr std::array Buttons{MouseButton::Left, MouseButton::Middle, MouseButton::Right, MouseButton::Back,
                             MouseButton::Forward};

/// SDL's scancodes are USB HID usage ids, as key codes are, but there are more of them.
bool IsKeyCode(std::size_t scancode)
{
    const auto within = [scancode](KeyCode first, KeyCode last)
    { return scancode >= static_cast<std::size_t>(first) && scancode <= static_cast<std::size_t>(last); };
    return within(KeyCode::A, KeyCode::Backslash) || within(KeyCode::Semicolon, KeyCode::KeypadPeriod) ||
           within(KeyCode::LeftControl, KeyCode::RightMeta);
}

Vec2 ToVec2(int x, int y)
{
    return {static_cast<float>(x), static_cast<float>(y)};
}

/// SDL counts the desktop's units from the top left.
MouseMoveEvent ToPixels(const SDL_MouseMotionEvent& motion, SDL_Window* window)
{
    SDL_Point units{};
    SDL_Point pixels{};
    SDL_GetWindowSize(window, &units.x, &units.y);
    SDL_Vulkan_GetDrawableSize(window, &pixels.x, &pixels.y);
    const float density = static_cast<float>(pixels.y) / static_cast<float>(units.y);
    return {ToVec2(motion.x, units.y - 1 - motion.y) * density, ToVec2(motion.xrel, -motion.yrel) * density};
}

} // namespace

void SdlInput::Translate(const SDL_Event& event, SDL_Window* window, std::vector<InputEvent>& appended)
{
    switch (event.type)
    {
    case SDL_KEYDOWN:
    case SDL_KEYUP: SetKey(event.key.keysym.scancode, event.type == SDL_KEYDOWN, appended); break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP: SetButton(event.button.button, event.type == SDL_MOUSEBUTTONDOWN, appended); break;
    case SDL_MOUSEMOTION: appended.emplace_back(ToPixels(event.motion, window)); break;
    case SDL_MOUSEWHEEL: appended.emplace_back(MouseScrollEvent{{event.wheel.preciseX, event.wheel.preciseY}}); break;
    case SDL_WINDOWEVENT:
        if (event.window.event == SDL_WINDOWEVENT_FOCUS_LOST)
            ReleaseAll(appended);
        // Positions count from the bottom edge, which has just moved.
        if (SDL_MouseMotionEvent still{};
            event.window.event == SDL_WINDOWEVENT_SIZE_CHANGED && SDL_GetMouseFocus() == window)
        {
            SDL_GetMouseState(&still.x, &still.y);
            appended.emplace_back(ToPixels(still, window));
        }
        break;
    default: break;
    }
}

void SdlInput::SetKey(std::size_t scancode, bool down, std::vector<InputEvent>& appended)
{
    if (!IsKeyCode(scancode) || _heldKeys[scancode] == down)
        return;
    _heldKeys[scancode] = down;
    appended.emplace_back(KeyEvent{static_cast<KeyCode>(scancode), down});
}

void SdlInput::SetButton(std::size_t sdlButton, bool down, std::vector<InputEvent>& appended)
{
    const std::size_t index = sdlButton - SDL_BUTTON_LEFT;
    if (index >= Buttons.size() || _heldButtons[sdlButton] == down)
        return;
    _heldButtons[sdlButton] = down;
    appended.emplace_back(MouseButtonEvent{Buttons[index], down});
}

void SdlInput::ReleaseAll(std::vector<InputEvent>& appended)
{
    for (std::size_t scancode = 0; scancode < _heldKeys.size(); ++scancode)
        SetKey(scancode, false, appended);
    for (std::size_t sdlButton = 0; sdlButton < _heldButtons.size(); ++sdlButton)
        SetButton(sdlButton, false, appended);
}

} // namespace tenon
