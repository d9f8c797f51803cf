#pragma once

#include "Arm.h"
#include "AssetLibrary.h"
#include "PacketTest.h"

namespace tenon::test
{

/// A world that has arm.glb, and checks the scenes that it opens as a game's does.
struct AnimationTest : PacketTest
{
    AnimationTest()
    {
        WriteArm(folder);
        CheckAssets();
    }

    void CheckAssets() const
    {
        detail::WorldState& state = detail::WorldState::Of(*world);
        state.checkAsset = detail::AssetLibrary::Of(state).GetCheck();
    }

    /// In frames of equal length.
    void Run(double seconds, int frames = 0) const
    {
        frames = frames > 0 ? frames : static_cast<int>(std::ceil(seconds * 4));
        for (int frame = 0; frame < frames; ++frame)
            world->Tick(seconds / frames);
    }

    /// What was logged since the last call, which must be one line.
    std::string TakeLine()
    {
        std::string text = log.Take();
        EXPECT_EQ(std::ranges::count(text, '\n'), 1) << text;
        return text;
    }
};

} // namespace tenon::test
