#include "Game.h"

#include "AssetLibrary.h"
#include "ExportLayout.h"
#include "InputSystem.h"
#include "Process.h"
#include "ScreenState.h"
#include "TypeRegistry.h"
#include "WorldState.h"

#include <tenon/core/Error.h>
#include <tenon/physics/Physics.h>

namespace tenon
{
namespace
{

namespace fs = std::filesystem;

/// Empty if there are none.
fs::path FindScripts(const Project& project, const ScriptBuildOptions& options)
{
    if (!export_layout::IsExportedProject(project.root))
        return BuildScripts(project, options).library;
    const fs::path library = canonical(project.root).parent_path() / export_layout::Libraries / export_layout::Scripts;
    return exists(library) ? library : fs::path();
}

/// Empty while no project's are in use; the program's own are never loaded.
fs::path& LoadedScripts()
{
    static fs::path library;
    return library;
}

/// A library registers its types only the first time that it is loaded, so one that is put aside keeps its names here.
std::map<fs::path, detail::TypeRegistry::Names>& ScriptsPutAside()
{
    static std::map<fs::path, detail::TypeRegistry::Names> names;
    return names;
}

} // namespace

Game::Game(const fs::path& path)
{
    std::error_code problem;
    if (!exists(path, problem))
        throw Error(fmt::format("cannot open '{}': {}", path.string(),
                                problem ? problem.message() : "there is no such file or folder"));
    const bool namesScene = !is_directory(path) && path.filename() != ProjectFileName;
    const std::optional<fs::path> root = Project::FindRoot(path);
    _hasProjectFile = root.has_value();
    if (root)
    {
        // Messages name files from where the user is, if the project is below there.
        const fs::path nearby = root->lexically_proximate(fs::current_path());
        Diagnostics diagnostics;
        std::optional<Project> project = Project::Load(*nearby.begin() == ".." ? *root : nearby, diagnostics);
        diagnostics.Flush();
        if (!project)
            throw AlreadyReported();
        _project = std::move(*project);
    }
    else if (namesScene)
    {
        _project.root = path.has_parent_path() ? path.parent_path() : ".";
        _project.name = path.stem().string();
    }
    else
        throw Error(fmt::format("'{}' is not a project: it has no {}; `tenon new DIR` makes one", path.string(),
                                ProjectFileName));
    _sceneFile = namesScene ? path : (_project.root / _project.startScene).lexically_normal();
}

const Project& Game::RequireProject() const
{
    if (!_hasProjectFile)
        throw Error(fmt::format("'{}' is in no project; `tenon new DIR` makes one", _sceneFile.string()));
    return _project;
}

void Game::LoadScripts(const ScriptBuildOptions& options) const
{
    fs::path& loaded = LoadedScripts();
    detail::TypeRegistry& registry = detail::TypeRegistry::GetInstance();
    const auto forget = [&]
    {
        if (const fs::path old = std::exchange(loaded, {}); !old.empty())
            ScriptsPutAside()[old] = registry.ForgetScripts();
    };
    fs::path library;
    try
    {
        library = _hasProjectFile ? FindScripts(_project, options) : fs::path();
    }
    catch (const Error&)
    {
        forget();
        throw;
    }
    if (library != loaded)
    {
        forget();
        if (const auto known = ScriptsPutAside().extract(library))
            registry.Restore(std::move(known.mapped()));
        else if (!library.empty())
            LoadSharedLibrary(library);
        loaded = library;
    }
    const bool refused = registry.GetProblems().HasErrors();
    registry.GetProblems().Flush();
    if (refused)
        throw AlreadyReported();
}

fs::path Game::GetLoadedScripts()
{
    return LoadedScripts();
}

std::unique_ptr<World> Game::CreateWorld(EngineMode mode) const
{
    auto world = std::make_unique<World>(mode, _project.root.string());
    detail::WorldState& state = detail::WorldState::Of(*world);
    for (std::size_t layer = 0; layer < state.layerNames.size(); ++layer)
        if (!_project.layerNames[layer].empty())
            state.layerNames[layer] = _project.layerNames[layer];
    Physics::SetGravity(_project.gravity);
    for (const auto& [layer, other] : _project.ignoredLayerPairs)
        Physics::IgnoreLayerCollision(layer, other);
    state.GetSystem<detail::InputSystem>().Configure(_project.input);
    auto& screen = state.GetSystem<detail::ScreenState>();
    screen.width = _project.width;
    screen.height = _project.height;
    state.checkAsset = detail::AssetLibrary::Of(state).GetCheck();
    return world;
}

std::unique_ptr<World> Game::CreateSilentWorld() const
{
    std::unique_ptr<World> world = CreateWorld(EngineMode::Edit);
    detail::WorldState::Of(*world).lifecycle.silent = true;
    return world;
}

} // namespace tenon
