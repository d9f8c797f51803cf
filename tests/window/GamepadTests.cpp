#include "SdlGamepads.h"

#include <SDL.h>
#include <gmock/gmock.h>

namespace tenon::test
{
namespace
{

/// Plugs in SDL's virtual pads.
struct VirtualPads : testing::Test
{
    static SDL_Joystick* Plug()
    {
        return SDL_JoystickOpen(SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                                          SDL_CONTROLLER_BUTTON_DPAD_RIGHT + 1, 0));
    }

    template <class Wanted>
    std::vector<Wanted> Poll()
    {
        std::vector<InputEvent> events;
        for (SDL_Event event; SDL_PollEvent(&event) != 0;)
            pads.Translate(event, events);
        std::vector<Wanted> wanted;
        for (const InputEvent& event : events)
            if (const auto* found = std::get_if<Wanted>(&event))
                wanted.push_back(*found);
        return wanted;
    }

    void SetUp() override
    {
        if (SDL_NumJoysticks() > 0)
            GTEST_SKIP() << "a real pad is plugged in";
    }

    SdlGamepads pads;
};

using testing::ElementsAre;
using testing::FieldsAre;

TEST_F(VirtualPads, EachKeepsItsNumberAndANewOneTakesTheLowestFree)
{
    Plug();
    SDL_Joystick* second = Plug();
    EXPECT_THAT(Poll<GamepadConnectionEvent>(), ElementsAre(FieldsAre(true, 0), FieldsAre(true, 1)));
    SDL_JoystickDetachVirtual(0);
    EXPECT_THAT(Poll<GamepadConnectionEvent>(), ElementsAre(FieldsAre(false, 0)));
    SDL_JoystickSetVirtualButton(second, SDL_CONTROLLER_BUTTON_Y, 1);
    EXPECT_THAT(Poll<GamepadButtonEvent>(), ElementsAre(FieldsAre(GamepadButton::North, true, 1)));
    Plug();
    EXPECT_THAT(Poll<GamepadConnectionEvent>(), ElementsAre(FieldsAre(true, 0)));
}

TEST_F(VirtualPads, AStickPushedAwayIsPositive)
{
    SDL_Joystick* pad = Plug();
    Poll<GamepadAxisEvent>();
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTY, SDL_JOYSTICK_AXIS_MIN);
    EXPECT_THAT(Poll<GamepadAxisEvent>(), testing::Contains(FieldsAre(GamepadAxis::LeftStickY, 1.0f, 0)));
}

} // namespace
} // namespace tenon::test
