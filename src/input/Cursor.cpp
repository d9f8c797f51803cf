#include <tenon/input/Cursor.h>

#include "InputSystem.h"

#include <tenon/scene/Lifetime.h>

namespace tenon
{

using detail::InputSystem;
using detail::WorldState;

CursorLockMode Cursor::GetLockState()
{
    return InputSystem::Current().cursorLock;
}

void Cursor::SetLockState(CursorLockMode mode)
{
    Defer([mode] { WorldState::Current().GetSystem<InputSystem>().cursorLock = mode; });
}

bool Cursor::IsVisible()
{
    return InputSystem::Current().isCursorVisible;
}

void Cursor::SetVisible(bool visible)
{
    Defer([visible] { WorldState::Current().GetSystem<InputSystem>().isCursorVisible = visible; });
}

} // namespace tenon
