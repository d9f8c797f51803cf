#include "SceneTest.h"
#include "Staging.h"

namespace tenon::test
{

struct MenuScript : MonoBehaviour
{
    static void Reflect(TypeBuilder<MenuScript>& type) { type.Method("Begin", &MenuScript::Begin); }
    void Begin() { ++begun; }

    int begun = 0;
};

REGISTER_SCRIPT(MenuScript, "Menu");

namespace
{

struct Buttons : SceneTest
{
    Buttons() { SetScreenSize(800, 600); }

    Button* Make(const std::string& name, const Vec3& position = {})
    {
        auto* button = Create(name)->AddComponent<Button>();
        button->GetTransform()->SetLocalPosition(position);
        button->OnClick().AddListener([this, name] { clicks += name; });
        return button;
    }

    void Frame(std::initializer_list<InputEvent> events = {}, double seconds = 0.2) const
    {
        std::ranges::for_each(events, &Input::Inject);
        world->Tick(seconds);
    }

    /// Returns who was clicked.
    std::string Click(const Vec2& pixel)
    {
        Frame({MouseMoveEvent{pixel, {}}, Down, Up});
        return std::exchange(clicks, {});
    }

    /// Returns who is then selected.
    std::string Tap(KeyCode key) const
    {
        Frame({KeyEvent{key, true}, KeyEvent{key, false}});
        Frame();
        return UI::GetSelected() != nullptr ? UI::GetSelected()->GetName() : "";
    }

    static constexpr MouseButtonEvent Down{MouseButton::Left, true};
    static constexpr MouseButtonEvent Up{MouseButton::Left, false};
    static constexpr Vec2 Middle{400, 300};
    std::string clicks;
};

TEST_F(Buttons, AClickCallsItsMethodAtTwoWindowSizes)
{
    ASSERT_TRUE(Open(R"(
        <GameObject name="Hud"><Canvas scaleMode="ScaleWithScreenSize"/><Script type="MenuScript"/></GameObject>
        <GameObject name="Play" parent="Hud"><Transform posX="-100" posY="50"/>
            <Button anchorMinX="1" anchorMaxX="1" anchorMinY="0" anchorMaxY="0"
                    onClick.target="Hud" onClick.script="MenuScript" onClick.method="Begin"/></GameObject>)"));
    const int& begun = GameObject::Find("Hud")->GetComponent<MenuScript>()->begun;
    Click({779, 64});
    EXPECT_EQ(begun, 1);
    Click({781, 64});
    SetScreenSize(1600, 900);
    Click({779, 64});
    Click({1558, 131});
    EXPECT_EQ(begun, 1);
    Click({1558, 128});
    EXPECT_EQ(begun, 2);
}

TEST_F(Buttons, AClickOnUIDoesNotReachTheGame)
{
    Make("A");
    EXPECT_EQ(Click(Middle), "A");
    EXPECT_TRUE(UI::IsPointerOverUI());
    EXPECT_FALSE(Input::GetMouseButtonDown(MouseButton::Left) || Input::GetMouseButtonUp(MouseButton::Left) ||
                 Input::GetButtonDown("Fire1"));

    Frame({MouseMoveEvent{{5, 5}, {}}, Down});
    EXPECT_TRUE(Input::GetButtonDown("Fire1"));
    Frame({MouseMoveEvent{Middle, {}}, Up});
    EXPECT_TRUE(Input::GetMouseButtonUp(MouseButton::Left));
    EXPECT_EQ(clicks, "");

    Cursor::SetLockState(CursorLockMode::Locked);
    EXPECT_EQ(Click(Middle), "");
    EXPECT_TRUE(Input::GetMouseButtonDown(MouseButton::Left));
}

TEST_F(Buttons, StatesFollowTheMouseAndLeavingCancels)
{
    Button* button = Make("A");
    Frame({MouseMoveEvent{Middle, {}}});
    EXPECT_EQ(button->GetState(), ButtonState::Highlighted);
    Frame({Down}, 0.05);
    EXPECT_EQ(button->GetState(), ButtonState::Pressed);
    EXPECT_NEAR(button->GetTint().r, (0.96f + 0.78f) / 2, 1e-4f);
    Frame({MouseMoveEvent{{}, {}}, Up});
    EXPECT_EQ(button->GetState(), ButtonState::Normal);
    EXPECT_EQ(clicks, "");

    button->SetInteractable(false);
    EXPECT_EQ(Click(Middle), "");
    EXPECT_EQ(button->GetTint(), ColorBlock().disabledColor);
    EXPECT_FALSE(Input::GetMouseButtonDown(MouseButton::Left));
}

TEST_F(Buttons, WhatIsInFrontTakesTheClick)
{
    Button* back = Make("A");
    Button* front = Make("B");
    Create("Icon", front->GetGameObject())->AddComponent<UIImage>();
    EXPECT_EQ(Click(Middle), "B");
    front->GetTransform()->SetSiblingIndex(0);
    EXPECT_EQ(Click(Middle), "A");
    auto* canvas = front->GetGameObject()->AddComponent<Canvas>();
    canvas->SetSortingOrder(1);
    EXPECT_EQ(Click(Middle), "B");
    canvas->SetEnabled(false);
    auto* veil = Create("Veil")->AddComponent<UIImage>();
    EXPECT_EQ(Click(Middle), "");
    veil->SetRaycastTarget(false);
    EXPECT_EQ(Click(Middle), "A");
    back->GetGameObject()->SetActive(false);
    EXPECT_EQ(Click(Middle), "");
}

TEST_F(Buttons, KeysAndPadsMoveTheSelectionAndSubmit)
{
    Button* top = Make("Top", {0, 100, 0});
    Make("Dim", {0, 50, 0})->SetInteractable(false);
    Button* low = Make("Low");
    Make("Side", {200, 0, 0});
    EXPECT_EQ(Click(Middle), "Low");
    EXPECT_EQ(Tap(KeyCode::DownArrow), "");

    top->Select();
    EXPECT_EQ(Tap(KeyCode::DownArrow), "Low");
    EXPECT_EQ(Tap(KeyCode::DownArrow), "Low");
    low->SetNavigation({.down = top});
    EXPECT_EQ(Tap(KeyCode::DownArrow), "Top");

    Frame({GamepadAxisEvent{GamepadAxis::LeftStickY, -1}});
    Frame();
    EXPECT_EQ(UI::GetSelected(), low);
    Frame({}, 0.31);
    EXPECT_EQ(UI::GetSelected(), top);
    Frame({GamepadAxisEvent{GamepadAxis::LeftStickY, 0}, GamepadButtonEvent{GamepadButton::South, true}});
    EXPECT_EQ(clicks, "Top");
    EXPECT_FALSE(Input::GetButtonDown("Jump"));
    top->GetGameObject()->SetActive(false);
    EXPECT_EQ(UI::GetSelected(), nullptr);
}

TEST_F(Buttons, TheyWorkAtTimeScaleZeroButNotInPause)
{
    Make("A");
    Time::SetTimeScale(0);
    EXPECT_EQ(Click(Middle), "A");
    world->Pause();
    Click(Middle);
    world->Play();
    Frame();
    EXPECT_EQ(clicks, "");
}

TEST_F(Buttons, AListenerMayDestroyItsButtonAndAnUnknownMethodIsNamed)
{
    Button* button = Make("A");
    button->OnClick().SetTarget(Create("Hud")->AddComponent<MenuScript>()->GetGameObject(), "MenuScript", "Bgin");
    button->OnClick().AddListener([button] { Destroy(button->GetGameObject()); });
    Frame({MouseMoveEvent{Middle, {}}, Down, Up, Down, Up});
    EXPECT_EQ(clicks, "A");
    EXPECT_THAT(log.Take(), HasSubstr("'A': Button.onClick: an event cannot call MenuScript::Bgin on 'Hud'"));
    Frame();
    EXPECT_FALSE(UI::IsPointerOverUI());
}

} // namespace
} // namespace tenon::test
