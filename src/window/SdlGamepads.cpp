#include "SdlGamepads.h"

#include <SDL.h>

#include <algorithm>

namespace tenon
{
namespace
{

// Ours are in SDL's order.
static_assert(static_cast<int>(GamepadButton::DpadRight) == SDL_CONTROLLER_BUTTON_DPAD_RIGHT);
static_assert(static_cast<int>(GamepadAxis::RightTrigger) == SDL_CONTROLLER_AXIS_TRIGGERRIGHT);

/// SDL's sticks have +Y down.
GamepadAxisEvent ToAxisEvent(const SDL_ControllerAxisEvent& motion, int number)
{
    const auto axis = static_cast<GamepadAxis>(motion.axis);
    const float value = std::max(static_cast<float>(motion.value) / SDL_JOYSTICK_AXIS_MAX, -1.0f);
    return {axis, axis == GamepadAxis::LeftStickY || axis == GamepadAxis::RightStickY ? -value : value, number};
}

} // namespace

SdlGamepads::SdlGamepads()
{
    // By place, on Nintendo's pads too.
    SDL_SetHint(SDL_HINT_GAMECONTROLLER_USE_BUTTON_LABELS, "0");
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    _started = SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) == 0;
}

SdlGamepads::~SdlGamepads()
{
    _pads = {};
    if (_started)
        SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
}

void SdlGamepads::Translate(const SDL_Event& event, std::vector<InputEvent>& appended)
{
    switch (event.type)
    {
    // SDL also sends this for each pad that was there from the start.
    case SDL_CONTROLLERDEVICEADDED: Open(event.cdevice.which, appended); break;
    case SDL_CONTROLLERDEVICEREMOVED:
        if (const int number = NumberOf(event.cdevice.which); number >= 0)
        {
            _pads[static_cast<std::size_t>(number)].reset();
            appended.emplace_back(GamepadConnectionEvent{false, number});
        }
        break;
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
        if (const int number = NumberOf(event.cbutton.which);
            number >= 0 && event.cbutton.button <= SDL_CONTROLLER_BUTTON_DPAD_RIGHT)
            appended.emplace_back(GamepadButtonEvent{static_cast<GamepadButton>(event.cbutton.button),
                                                     event.type == SDL_CONTROLLERBUTTONDOWN, number});
        break;
    case SDL_CONTROLLERAXISMOTION:
        if (const int number = NumberOf(event.caxis.which); number >= 0)
            appended.emplace_back(ToAxisEvent(event.caxis, number));
        break;
    default: break;
    }
}

void SdlGamepads::Open(int deviceIndex, std::vector<InputEvent>& appended)
{
    if (NumberOf(SDL_JoystickGetDeviceInstanceID(deviceIndex)) >= 0)
        return;
    for (std::size_t number = 0; number < _pads.size(); ++number)
    {
        if (_pads[number])
            continue;
        _pads[number].reset(SDL_GameControllerOpen(deviceIndex));
        if (_pads[number])
            appended.emplace_back(GamepadConnectionEvent{true, static_cast<int>(number)});
        return;
    }
}

int SdlGamepads::NumberOf(SDL_JoystickID instance) const
{
    for (std::size_t number = 0; number < _pads.size(); ++number)
        if (_pads[number] && SDL_JoystickInstanceID(SDL_GameControllerGetJoystick(_pads[number].get())) == instance)
            return static_cast<int>(number);
    return -1;
}

} // namespace tenon
