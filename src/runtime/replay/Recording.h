#pragma once

#include "StateHash.h"
#include "ViewSize.h"

#include <tenon/graphics/ViewModes.h>
#include <tenon/input/InputEvent.h>

#include <filesystem>
#include <optional>

namespace tenon
{

/// How a run begins.
struct RunStart
{
    /// Relative to the project's folder.
    std::filesystem::path scene;
    EngineMode mode = EngineMode::Play;
    Quality quality = Quality::High;
    ViewSize size;
};

/// All that a frame gets from outside the game.
struct FrameInput
{
    std::vector<InputEvent> events;
    ViewSize size;
    double seconds = 0;
};

/// A replay file in memory.
struct Recording
{
    struct Frame
    {
        FrameInput input;
        /// The frame in which the game crashed has none, and a typed file may have none at all.
        std::optional<StateHash> state;
    };

    /// See IdentifyBuild.
    std::string build;
    RunStart start;
    /// What the game gave Random::SetSeed, in order.
    std::vector<std::uint64_t> seeds;
    std::vector<Frame> frames;
};

} // namespace tenon
