#pragma once
#include "Galaxy.h"

#include <tenon/Tenon.h>

#include <chrono>
using namespace tenon;

/// Shows in its Text how long a frame takes by the wall clock, and how much of that is the scripts' Update.
class FrameTime : public MonoBehaviour
{
public:
    static void Reflect(TypeBuilder<FrameTime>& type)
    {
        type.Require<Text>();
        type.ExecutionOrder(-100);
        type.Field("galaxy", &FrameTime::_galaxy);
    }

    void Update() override
    {
        const Clock::time_point now = Clock::now();
        if (_frames > 0)
            _whole += now - _frameStart;
        if (_frames > 0 && (_whole > Milliseconds(250) || GetComponent<Text>()->GetText().empty()))
            ShowAverages();
        ++_frames;
        _frameStart = Clock::now();
    }

    void LateUpdate() override { _scripts += Clock::now() - _frameStart; }

private:
    using Clock = std::chrono::steady_clock;
    using Milliseconds = std::chrono::duration<double, std::milli>;

    void ShowAverages()
    {
        GetComponent<Text>()->SetText(fmt::format("{} scripted objects\nUpdate: {:.2f} ms\nWhole frame: {:.1f} ms",
                                                  _galaxy->GetCount(), _scripts.count() / _frames,
                                                  _whole.count() / _frames));
        _frames = 0;
        _whole = _scripts = {};
    }

    Ref<Galaxy> _galaxy;

    Clock::time_point _frameStart;
    int _frames = 0;
    Milliseconds _whole{};
    Milliseconds _scripts{};
};

REGISTER_SCRIPT(FrameTime, "Frame Time");
