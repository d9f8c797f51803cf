#pragma once

#include <tenon/input/InputEvent.h>

#include <SDL_events.h>
#include <SDL_gamecontroller.h>

#include <array>
#include <memory>
#include <vector>

namespace tenon
{

/// Opens each pad that is plugged in, gives it the lowest free number, and turns its events into ours. Where SDL
/// cannot reach any pads, there are none.
class SdlGamepads
{
public:
    SdlGamepads();
    SdlGamepads(const SdlGamepads&) = delete;
    SdlGamepads& operator=(const SdlGamepads&) = delete;
    ~SdlGamepads();

    void Translate(const SDL_Event& event, std::vector<InputEvent>& appended);

private:
    struct Closer
    {
        void operator()(SDL_GameController* pad) const { SDL_GameControllerClose(pad); }
    };

    void Open(int deviceIndex, std::vector<InputEvent>& appended);
    /// Negative for one that is not open.
    int NumberOf(SDL_JoystickID instance) const;

    bool _started = false;
    std::array<std::unique_ptr<SDL_GameController, Closer>, MaxGamepads> _pads;
};

} // namespace tenon
