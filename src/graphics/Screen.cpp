#include <tenon/graphics/Screen.h>

#include "ScreenState.h"

#include <tenon/scene/Lifetime.h>

namespace tenon
{

using detail::ScreenState;
using detail::WorldState;

const ScreenState& ScreenState::Of(const WorldState& world)
{
    static const ScreenState usual;
    const auto* state = world.FindSystem<ScreenState>();
    return state != nullptr ? *state : usual;
}

int Screen::GetWidth()
{
    return ScreenState::Of(WorldState::Current()).width;
}

int Screen::GetHeight()
{
    return ScreenState::Of(WorldState::Current()).height;
}

Quality Screen::GetQuality()
{
    return ScreenState::Of(WorldState::Current()).quality;
}

void Screen::SetQuality(Quality quality)
{
    Defer([quality] { WorldState::Current().GetSystem<ScreenState>().quality = std::min(quality, Quality::High); });
}

} // namespace tenon
