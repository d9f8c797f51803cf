#include "RepeatedErrors.h"
#include "WorldState.h"

namespace tenon
{

void Time::SetFixedDeltaTime(float seconds)
{
    detail::WorldState& world = detail::WorldState::Current();
    if (!(seconds >= 0.0001f && seconds <= 10))
        LogRepeatedError(world, "Time", fmt::format("the fixed step cannot be {} s: it is from 0.0001 to 10", seconds));
    else if (!world.parallel.Queue([=] { SetFixedDeltaTime(seconds); }))
        world.clock.fixedStep = seconds;
}

void Time::SetTimeScale(float scale)
{
    detail::WorldState& world = detail::WorldState::Current();
    if (!(scale >= 0 && scale <= 100))
        LogRepeatedError(world, "Time", fmt::format("the time scale cannot be {}: it is from 0 to 100", scale));
    else if (!world.parallel.Queue([=] { SetTimeScale(scale); }))
        world.clock.timeScale = scale;
}

} // namespace tenon
