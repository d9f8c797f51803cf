#pragma once

#include "Project.h"
#include "ScriptBuild.h"

#include <tenon/scene/World.h>

namespace tenon
{

/// Ends a command with status 1 when the reasons are already in the log.
struct AlreadyReported : std::exception
{
    const char* what() const noexcept override { return "the project has errors, which are in the log"; }
};

/// What a command was pointed at: a project, a scene inside one, or a scene on its own.
class Game
{
public:
    /// Logs the problems of project.xml. Throws if it has errors, or if `path` is none of the three.
    explicit Game(const std::filesystem::path& path);

    /// For a scene on its own, the defaults, with the scene's folder as the root.
    const Project& GetProject() const { return _project; }
    /// Throws for a scene on its own.
    const Project& RequireProject() const;
    bool HasProjectFile() const { return _hasProjectFile; }
    /// The scene that was named, or else the project's first.
    const std::filesystem::path& GetSceneFile() const { return _sceneFile; }

    /// Builds the project's scripts if need be, and registers their types in place of any other project's.
    /// An exported game has them built.
    /// Throws if they do not compile, or describe themselves wrongly.
    void LoadScripts(const ScriptBuildOptions& options = {}) const;
    /// The library that LoadScripts last gave this process, if any.
    static std::filesystem::path GetLoadedScripts();

    /// An empty world that knows the project's folder, settings and assets.
    std::unique_ptr<World> CreateWorld(EngineMode mode) const;
    /// The same, but no hook is ever called in it.
    std::unique_ptr<World> CreateSilentWorld() const;

private:
    Project _project;
    bool _hasProjectFile = false;
    std::filesystem::path _sceneFile;
};

} // namespace tenon
