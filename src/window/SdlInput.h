#pragma once

#include <tenon/input/InputEvent.h>

#include <bitset>
#include <vector>

union SDL_Event;
struct SDL_Window;

namespace tenon
{

/// Turns SDL's events into ours, so that each key and button strictly alternates between down and up.
class SdlInput
{
public:
    void Translate(const SDL_Event& event, SDL_Window* window, std::vector<InputEvent>& appended);

private:
    void SetKey(std::size_t scancode, bool down, std::vector<InputEvent>& appended);
    void SetButton(std::size_t sdlButton, bool down, std::vector<InputEvent>& appended);
    void ReleaseAll(std::vector<InputEvent>& appended);

    std::bitset<256> _heldKeys;
    std::bitset<8> _heldButtons;
};

} // namespace tenon
