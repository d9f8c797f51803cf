#pragma once

#include <tenon/scene/Event.h>
#include <tenon/ui/UIImage.h>

namespace tenon
{

class Button;

namespace detail
{
class Interaction;
} // namespace detail

enum class ButtonState : std::uint8_t
{
    Normal,
    /// The mouse is over it.
    Highlighted,
    Pressed,
    /// The keyboard and gamepads are on it.
    Selected,
    Disabled
};

/// What a button's colour is multiplied by in each state.
struct ColorBlock
{
    static void Reflect(TypeBuilder<ColorBlock>& type);

    Color normalColor{};
    Color highlightedColor{0.96f, 0.96f, 0.96f};
    Color pressedColor{0.78f, 0.78f, 0.78f};
    Color selectedColor{0.96f, 0.96f, 0.96f};
    Color disabledColor{0.78f, 0.78f, 0.78f, 0.5f};
    /// In unscaled seconds.
    float fadeDuration = 0.1f;
};

/// Where the selection goes from a button. Where none is named, it goes to the nearest button that way.
struct Navigation
{
    static void Reflect(TypeBuilder<Navigation>& type);

    /// Whether the search for the nearest button can find this one.
    bool automatic = true;
    Ref<Button> up{};
    Ref<Button> down{};
    Ref<Button> left{};
    Ref<Button> right{};
};

/// A picture that can be clicked, or selected and submitted. If its object has a UIImage, it tints that in place of
/// showing its own.
class Button final : public UIPicture
{
public:
    static constexpr ComponentType Kind = ComponentType::Button;
    static void Reflect(TypeBuilder<Button>& type);

    Button() : UIPicture({160, 30}) {}

    /// Invoked in the Update phase, before any script's Update.
    Event& OnClick() { return _onClick; }

    /// If not, it is dimmed and cannot be clicked or selected, but still stops the mouse.
    bool IsInteractable() const { return _interactable; }
    void SetInteractable(bool interactable) { ChangeField(_interactable, interactable); }
    const ColorBlock& GetColors() const { return _colors; }
    bool SetColors(const ColorBlock& colors);
    const Navigation& GetNavigation() const { return _navigation; }
    void SetNavigation(const Navigation& navigation) { ChangeField(_navigation, navigation); }
    /// For the first button of a menu: it is selected each time that it appears.
    bool GetSelectOnEnable() const { return _selectOnEnable; }
    void SetSelectOnEnable(bool selects) { ChangeField(_selectOnEnable, selects); }

    /// Puts the keyboard and gamepads on it.
    void Select();
    ButtonState GetState() const;
    /// Its state's colour, or what it is fading through.
    Color GetTint() const;

    void OnEnable() override;
    void Update() override;
    void FinalUpdate() override;
    void OnDisable() override;

private:
    friend class detail::Interaction;

    Event _onClick;
    ColorBlock _colors;
    Navigation _navigation;
    bool _interactable = true;
    bool _selectOnEnable = false;

    int _waitingClicks = 0;
    /// Whether it has been shown since it was enabled, and so has a tint to fade from.
    bool _hasTint = false;
    ButtonState _shownState = ButtonState::Normal;
    Color _fadeStart;
    float _fade = 1;
};

} // namespace tenon
