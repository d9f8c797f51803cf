#include <tenon/input/Input.h>

#include "WorldState.h"

#include <bitset>

namespace tenon
{
namespace
{

template <class Code>
class Buttons
{
public:
    void Set(Code code, bool down)
    {
        if (IsHeld(code) == down)
            return;
        _held[IndexOf(code)] = down;
        (down ? _pressed : _released).set(IndexOf(code));
    }

    void ForgetChanges()
    {
        _pressed.reset();
        _released.reset();
    }

    bool IsHeld(Code code) const { return _held[IndexOf(code)]; }
    bool WasPressed(Code code) const { return _pressed[IndexOf(code)]; }
    bool WasReleased(Code code) const { return _released[IndexOf(code)]; }

private:
    static std::size_t IndexOf(Code code) { return static_cast<std::uint8_t>(code); }

    std::bitset<256> _held;
    std::bitset<256> _pressed;
    std::bitset<256> _released;
};

struct Devices
{
    Buttons<KeyCode> keys;
    Buttons<MouseButton> mouseButtons;
    Vec2 mousePosition;
    Vec2 mouseDelta;
    Vec2 mouseScroll;

    void operator()(const KeyEvent& event) { keys.Set(event.key, event.down); }
    void operator()(const MouseButtonEvent& event) { mouseButtons.Set(event.button, event.down); }
    void operator()(const MouseScrollEvent& event) { mouseScroll += event.delta; }

    void operator()(const MouseMoveEvent& event)
    {
        mousePosition = event.position;
        mouseDelta += event.delta;
    }
};

struct InputSystem final : detail::WorldSystem
{
    Devices thisFrame;
    Devices nextFrame;

    void BeginFrame() override
    {
        thisFrame = nextFrame;
        nextFrame.keys.ForgetChanges();
        nextFrame.mouseButtons.ForgetChanges();
        nextFrame.mouseDelta = nextFrame.mouseScroll = Vec2::Zero;
    }
};

const Devices& Now()
{
    static constexpr Devices Untouched{};
    const InputSystem* system = detail::WorldState::Current().FindSystem<InputSystem>();
    return system != nullptr ? system->thisFrame : Untouched;
}

} // namespace

bool Input::GetKey(KeyCode key)
{
    return Now().keys.IsHeld(key);
}

bool Input::GetKeyDown(KeyCode key)
{
    return Now().keys.WasPressed(key);
}

bool Input::GetKeyUp(KeyCode key)
{
    return Now().keys.WasReleased(key);
}

bool Input::GetMouseButton(MouseButton button)
{
    return Now().mouseButtons.IsHeld(button);
}

bool Input::GetMouseButtonDown(MouseButton button)
{
    return Now().mouseButtons.WasPressed(button);
}

bool Input::GetMouseButtonUp(MouseButton button)
{
    return Now().mouseButtons.WasReleased(button);
}

Vec2 Input::GetMousePosition()
{
    return Now().mousePosition;
}

Vec2 Input::GetMouseDelta()
{
    return Now().mouseDelta;
}

Vec2 Input::GetMouseScroll()
{
    return Now().mouseScroll;
}

void Input::Inject(const InputEvent& event)
{
    detail::WorldState& world = detail::WorldState::Current();
    if (!world.parallel.Queue([event] { Inject(event); }))
        std::visit(world.GetSystem<InputSystem>().nextFrame, event);
}

} // namespace tenon
