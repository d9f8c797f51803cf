#pragma once

#include "InputSystem.h"
#include "Layout.h"

namespace tenon::detail
{

/// Turns a frame's input into hovers, presses, clicks and moves of the selection, before the game sees it.
class Interaction final : public InputFilter
{
public:
    Interaction(const WorldState& world, const InputSystem& input) : _world(&world), _input(&input) {}

    void BeginEvents() override;
    bool Takes(const InputEvent& event) override;
    void EndEvents() override;

    bool IsPointerOverUI() const { return _isPointerOverUI; }
    Button* GetSelected() const { return _selected.Get(); }
    void Select(Button* button);
    /// Of an interactable one.
    ButtonState StateOf(const Button& button) const;
    /// For one that has left the screen.
    void Forget(const Button& button);

private:
    /// The frontmost raycast target under the mouse, or null.
    const UIItem* FindUnderPointer() const;
    /// Null unless the button is shown and interactable.
    const UIItem* FindUsable(const Button* button) const;
    /// The button that the item is, or is part of, if that is usable.
    Button* ButtonOf(const UIItem* item) const;

    bool TakesMouseButton(const MouseButtonEvent& event);
    bool TakesSubmit(const InputEvent& event);
    void Navigate();
    Button* FindNeighbour(const UIItem& from, const Vec2& way) const;

    const WorldState* _world;
    const InputSystem* _input;
    Layout _layout;
    /// Empty unless the game is playing.
    std::span<const UIItem> _items;

    bool _isPointerOverUI = false;
    Ref<Button> _hovered;
    Ref<Button> _pressed;
    Ref<Button> _selected;
    /// In unscaled time: until when the selected button looks pressed, and when a held direction next repeats.
    double _submittedUntil = 0;
    double _nextMove = 0;
    Vec2 _heldWay;
};

} // namespace tenon::detail
