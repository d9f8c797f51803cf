#pragma once

#include "Game.h"
#include "watch/BackgroundBuild.h"
#include "watch/FolderWatcher.h"

namespace tenon
{

/// Brings whatever is saved in a project's folder into its running game.
class HotReload
{
public:
    /// `game` must outlive this. Throws an Error if the folder cannot be watched.
    HotReload(const Game& game, const ScriptBuildOptions& options);

    /// Between frames. It never waits for the compiler.
    void Apply(World& world);

private:
    void Note(const std::vector<std::filesystem::path>& changed);
    void ApplyScripts(World& world);
    void ApplyFiles(World& world);

    const Game* _game;
    /// The last that the game was offered.
    std::filesystem::path _library;
    /// Empty for a scene outside a project.
    std::optional<BackgroundBuild> _build;
    std::mutex _mutex;
    std::vector<std::filesystem::path> _changed;
    FolderWatcher _watcher;
};

} // namespace tenon
