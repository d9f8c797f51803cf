#pragma once

#include "Game.h"
#include "replay/Recording.h"

namespace tenon
{

struct PlayOptions
{
    bool headless = false;
    /// Otherwise until the game quits, the window closes or Ctrl+C.
    std::optional<std::uint64_t> frames;
    /// Otherwise real time in a window, and 1/60 s without one.
    std::optional<double> deltaTime;
    /// In place of the game's own scene.
    std::string scene;
    EngineMode mode = EngineMode::Play;
    /// Otherwise the project's.
    std::optional<ViewSize> size;
    /// Otherwise what suits the device.
    std::optional<Quality> quality;
    int threads = 0;
    /// If set, what is saved in the project is brought into the game, and scripts are built like this.
    std::optional<ScriptBuildOptions> watch;
    /// Empty for none. A replay gives the scene, mode, size, time steps and input.
    std::filesystem::path record;
    std::filesystem::path replay;

    /// What to write after the last frame; empty for nothing. A dump of "-" goes to standard output.
    std::filesystem::path screenshot;
    std::filesystem::path dump;
    std::filesystem::path trace;
    bool stats = false;
};

/// Runs a game whose scripts are loaded, from its first frame to its end. Throws if it cannot.
void Play(const Game& game, const PlayOptions& options);

/// Writes a result to a file, or for "-" to standard output. Throws if that fails.
void WriteOutput(const std::filesystem::path& file, std::string_view text);

} // namespace tenon
