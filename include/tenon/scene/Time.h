#pragma once

#include <cstdint>

namespace tenon
{

namespace detail
{

struct Clock
{
    float deltaTime = 0;
    float unscaledDeltaTime = 0;
    float timeScale = 1;
    bool inFixedStep = false;
    double fixedStep = 0.02;
    double elapsed = 0;
    double unscaledElapsed = 0;
    /// How far the fixed steps have come.
    double fixedElapsed = 0;
    std::uint64_t frameCount = 0;
};

/// The current World's.
extern Clock* currentClock;

} // namespace detail

/// The current World's clock, in seconds.
class Time
{
public:
    /// Since the last frame: capped at 1/3 s, then scaled. Inside a fixed step, the fixed step.
    static float DeltaTime() { return detail::currentClock->deltaTime; }
    /// Capped, but not scaled.
    static float UnscaledDeltaTime() { return detail::currentClock->unscaledDeltaTime; }

    /// Game time up to this frame, or inside a fixed step up to that step.
    static double ElapsedTime()
    {
        return detail::currentClock->inFixedStep ? detail::currentClock->fixedElapsed : detail::currentClock->elapsed;
    }

    static double UnscaledElapsedTime() { return detail::currentClock->unscaledElapsed; }

    /// 1 during the first frame.
    static std::uint64_t FrameCount() { return detail::currentClock->frameCount; }

    static float FixedDeltaTime() { return static_cast<float>(detail::currentClock->fixedStep); }
    /// From 0.0001 to 10; anything else is logged and ignored.
    static void SetFixedDeltaTime(float seconds);

    static float TimeScale() { return detail::currentClock->timeScale; }
    /// From 0 to 100, from the next frame; anything else is logged and ignored. At 0, Update goes on while fixed
    /// steps and delays stop.
    static void SetTimeScale(float scale);
};

} // namespace tenon
