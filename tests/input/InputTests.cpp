#include "InputSystem.h"
#include "Project.h"
#include "SceneTest.h"

#include <limits>

namespace tenon::test
{
namespace
{

struct Controls : SceneTest
{
    void Frame(std::initializer_list<InputEvent> events = {}, double seconds = 0.1) const
    {
        std::ranges::for_each(events, &Input::Inject);
        world->Tick(seconds);
    }

    /// Returns the problems.
    std::string Configure(const std::string& input) const
    {
        Diagnostics diagnostics;
        folder.Write("project.xml", "<Project version='1'>\n" + input + "</Project>");
        if (const std::optional<Project> project = Project::Load(folder.GetPath(), diagnostics))
            detail::WorldState::Current().GetSystem<detail::InputSystem>().Configure(project->input);
        return diagnostics.ToText();
    }
};

TEST_F(Controls, AKeyIsDownForOneFrameAndHeldUntilReleased)
{
    const auto state = []
    { return std::array{Input::GetKeyDown(KeyCode::W), Input::GetKey(KeyCode::W), Input::GetKeyUp(KeyCode::W)}; };
    Input::Inject(KeyEvent{KeyCode::W, true});
    EXPECT_THAT(state(), ElementsAre(false, false, false));
    Tick();
    EXPECT_THAT(state(), ElementsAre(true, true, false));
    Tick();
    EXPECT_THAT(state(), ElementsAre(false, true, false));
    Input::Inject(KeyEvent{KeyCode::W, false});
    Tick();
    EXPECT_THAT(state(), ElementsAre(false, false, true));
}

TEST_F(Controls, AClickWithinOneFrameIsSeenAndMovesAddUp)
{
    Input::Inject(MouseButtonEvent{MouseButton::Right, true});
    Input::Inject(MouseButtonEvent{MouseButton::Right, false});
    Input::Inject(MouseMoveEvent{{5, 5}, {1, 2}});
    Input::Inject(MouseMoveEvent{{8, 9}, {3, 4}});
    Input::Inject(MouseScrollEvent{{0, 1}});
    Tick();
    EXPECT_TRUE(Input::GetMouseButtonDown(MouseButton::Right) && Input::GetMouseButtonUp(MouseButton::Right));
    EXPECT_FALSE(Input::GetMouseButton(MouseButton::Right));
    EXPECT_EQ(Input::GetMouseDelta(), Vec2(4, 6));
    EXPECT_EQ(Input::GetMouseScroll(), Vec2(0, 1));
    Tick();
    EXPECT_EQ(Input::GetMouseDelta(), Vec2::Zero);
    EXPECT_EQ(Input::GetMousePosition(), Vec2(8, 9));
}

TEST_F(Controls, PadsAreToldApartOrReadTogether)
{
    EXPECT_FALSE(Input::IsGamepadConnected());
    Frame({GamepadConnectionEvent{true, 0}, GamepadButtonEvent{GamepadButton::North, true, 2}});
    EXPECT_TRUE(Input::IsGamepadConnected(0) && Input::IsGamepadConnected(2));
    EXPECT_FALSE(Input::IsGamepadConnected(1) || Input::IsGamepadConnected(99));
    EXPECT_TRUE(Input::GetGamepadButtonDown(GamepadButton::North));
    EXPECT_TRUE(Input::GetGamepadButton(GamepadButton::North, 2));
    EXPECT_FALSE(Input::GetGamepadButton(GamepadButton::North, 0));
    Frame();
    EXPECT_FALSE(Input::GetGamepadButtonDown(GamepadButton::North));
}

TEST_F(Controls, UnpluggingReleasesEverything)
{
    Frame({GamepadButtonEvent{GamepadButton::South, true}, GamepadAxisEvent{GamepadAxis::LeftStickX, 1}});
    EXPECT_EQ(Input::GetAxis("Horizontal"), 1);
    Frame({GamepadConnectionEvent{false}});
    EXPECT_TRUE(Input::GetGamepadButtonUp(GamepadButton::South));
    EXPECT_TRUE(Input::GetButtonUp("Jump"));
    EXPECT_EQ(Input::GetAxis("Horizontal"), 0);
    EXPECT_FALSE(Input::IsGamepadConnected());
}

TEST_F(Controls, TheDeadZoneIsRoundAndKeepsDirection)
{
    EXPECT_EQ(Configure("<Input deadZone='0.2'/>"), "");
    Frame({GamepadAxisEvent{GamepadAxis::LeftStickX, 0.12f}, GamepadAxisEvent{GamepadAxis::LeftStickY, 0.15f}});
    EXPECT_EQ(Input::GetGamepadAxis(GamepadAxis::LeftStickX), 0);
    Frame({GamepadAxisEvent{GamepadAxis::LeftStickX, 0.36f}, GamepadAxisEvent{GamepadAxis::LeftStickY, -0.48f}});
    EXPECT_NEAR(Input::GetAxis("Horizontal"), 0.3f, 1e-5f);
    EXPECT_NEAR(Input::GetAxis("Vertical"), -0.4f, 1e-5f);
}

TEST_F(Controls, ATremblingTriggerIsOnePress)
{
    Frame({GamepadAxisEvent{GamepadAxis::RightTrigger, 0.55f}});
    EXPECT_TRUE(Input::GetButtonDown("Fire1"));
    Frame({GamepadAxisEvent{GamepadAxis::RightTrigger, 0.45f}, GamepadAxisEvent{GamepadAxis::RightTrigger, 0.55f}});
    EXPECT_FALSE(Input::GetButtonDown("Fire1"));
    Frame({GamepadAxisEvent{GamepadAxis::RightTrigger, 0.1f}});
    EXPECT_TRUE(Input::GetButtonUp("Fire1"));
}

TEST_F(Controls, KeysEaseAnAxisAndSnapWhenReversed)
{
    Frame({KeyEvent{KeyCode::D, true}});
    EXPECT_EQ(Input::GetAxisRaw("Horizontal"), 1);
    EXPECT_NEAR(Input::GetAxis("Horizontal"), 0.3f, 1e-5f);
    Frame({}, 0.3);
    EXPECT_EQ(Input::GetAxis("Horizontal"), 1);
    Frame({KeyEvent{KeyCode::D, false}});
    EXPECT_NEAR(Input::GetAxis("Horizontal"), 0.7f, 1e-5f);
    Frame({KeyEvent{KeyCode::LeftArrow, true}});
    EXPECT_NEAR(Input::GetAxis("Horizontal"), -0.3f, 1e-5f);
}

TEST_F(Controls, AnActionGoesDownWithItsFirstControlAndUpWithItsLast)
{
    Frame({KeyEvent{KeyCode::Space, true}, KeyEvent{KeyCode::Space, false}});
    EXPECT_TRUE(Input::GetButtonDown("Jump") && Input::GetButtonUp("Jump") && !Input::GetButton("Jump"));
    Frame({KeyEvent{KeyCode::Space, true}});
    Frame({GamepadButtonEvent{GamepadButton::South, true}, KeyEvent{KeyCode::Space, false}});
    EXPECT_TRUE(Input::GetButton("Jump"));
    EXPECT_FALSE(Input::GetButtonDown("Jump") || Input::GetButtonUp("Jump"));
}

TEST_F(Controls, AProjectAddsBindingsAndReplacesDefaults)
{
    EXPECT_EQ(Configure(R"(<Input><Action name="Jump" buttons="J Mouse.Right Gamepad.North" gamepad="1"/>
        <Axis name="Pitch" negative="Q" analog="Mouse.Y" scale="0.5" invert="true" sensitivity="0"/></Input>)"),
              "");
    Frame({KeyEvent{KeyCode::Space, true}, GamepadButtonEvent{GamepadButton::North, true, 0},
           MouseMoveEvent{{}, {0, 8}}});
    EXPECT_FALSE(Input::GetButton("Jump"));
    EXPECT_TRUE(Input::GetButton("Submit"));
    EXPECT_EQ(Input::GetAxis("Pitch"), -4);
    Frame({GamepadButtonEvent{GamepadButton::North, true, 1}, KeyEvent{KeyCode::Q, true}});
    EXPECT_TRUE(Input::GetButtonDown("Jump"));
    EXPECT_EQ(Input::GetAxis("Pitch"), 1);
}

TEST_F(Controls, BadBindingsAreNamedWithTheirLines)
{
    EXPECT_THAT(Configure("<Input><Action name='Dash' buttons='Spcae'/></Input>"),
                HasSubstr(":2: error: 'Dash': Action.buttons cannot be bound to 'Spcae' (did you mean 'Space'?)"));
    EXPECT_THAT(Configure("<Input><Axis name='X' gravity='nan'/></Input>"), HasSubstr("'X': Axis.gravity is \"nan\""));
    EXPECT_THAT(Configure("<Input deadZone='1'/>"), HasSubstr("Input.deadZone is \"1\""));
    EXPECT_THAT(Configure("<Input><Axis/></Input>"), HasSubstr("Axis.name is missing"));
    EXPECT_THAT(Configure("<Input><Axis name='X'/><Action name='X'/></Input>"), HasSubstr("already taken"));
    EXPECT_THAT(Configure("<Input><Axis name='X' postive='A'/></Input>"), HasSubstr("did you mean 'positive'"));
}

TEST_F(Controls, AnUnknownNameIsLoggedOnce)
{
    EXPECT_EQ(Input::GetAxis("Horizontl"), 0);
    EXPECT_THAT(log.Take(), HasSubstr("no axis or action 'Horizontl' (did you mean 'Horizontal'?)"));
    EXPECT_FALSE(Input::GetButton("Horizontl"));
}

TEST_F(Controls, BadEventsAreRefused)
{
    Frame({GamepadAxisEvent{GamepadAxis::LeftStickX, std::numeric_limits<float>::quiet_NaN()},
           GamepadButtonEvent{GamepadButton::South, true, MaxGamepads}});
    EXPECT_THAT(log.Take(), AllOf(HasSubstr("its value is not a finite"), HasSubstr("its gamepad is 8")));
    EXPECT_FALSE(Input::IsGamepadConnected());
}

} // namespace
} // namespace tenon::test
