#include <tenon/input/Cursor.h>

#include "InputSystem.h"
#include "PlayChanges.h"

#include <tenon/scene/Lifetime.h>

namespace tenon
{
namespace
{

using detail::InputSystem;
using detail::WorldState;

InputSystem& ChangeCursor()
{
    WorldState& world = WorldState::Current();
    auto& input = world.GetSystem<InputSystem>();
    const auto undo = [&input, lock = input.cursorLock, isVisible = input.isCursorVisible]
    {
        input.cursorLock = lock;
        input.isCursorVisible = isVisible;
    };
    detail::PlayChanges::Note(world, "cursor", undo);
    return input;
}

} // namespace

CursorLockMode Cursor::GetLockState()
{
    return InputSystem::Current().cursorLock;
}

void Cursor::SetLockState(CursorLockMode mode)
{
    Defer([mode] { ChangeCursor().cursorLock = mode; });
}

bool Cursor::IsVisible()
{
    return InputSystem::Current().isCursorVisible;
}

void Cursor::SetVisible(bool visible)
{
    Defer([visible] { ChangeCursor().isCursorVisible = visible; });
}

} // namespace tenon
