#include "HotReload.h"

#include "AssetLibrary.h"
#include "Paths.h"
#include "ScriptSources.h"
#include "ScriptSwap.h"
#include "reload/ScenePatch.h"

#include <fmt/format.h>

namespace tenon
{
namespace
{

namespace fs = std::filesystem;

std::string Describe(const detail::DroppedByReload& dropped)
{
    const auto count = [](std::size_t number, std::string_view thing)
    { return fmt::format("{} {}{}", number, thing, number == 1 ? "" : "s"); };
    std::vector<std::string> parts;
    if (dropped.coroutines > 0)
        parts.push_back(count(dropped.coroutines, "coroutine"));
    if (dropped.listeners > 0)
        parts.push_back(count(dropped.listeners, "listener"));
    return parts.empty() ? "" : fmt::format("; {} ended with the old code", fmt::join(parts, " and "));
}

std::optional<BackgroundBuild> StartBuilding(const Game& game, const ScriptBuildOptions& options)
{
    if (!game.HasProjectFile())
        return std::nullopt;
    return std::optional<BackgroundBuild>(std::in_place, game.GetProject(), options, Game::GetLoadedScripts());
}

} // namespace

HotReload::HotReload(const Game& game, const ScriptBuildOptions& options)
    : _game(&game), _library(Game::GetLoadedScripts()), _build(StartBuilding(game, options)),
      _watcher(game.GetProject().root, [this](const std::vector<fs::path>& changed) { Note(changed); })
{
    // For what was saved between the first build and now.
    if (_build)
        _build->Request();
}

void HotReload::Note(const std::vector<fs::path>& changed)
{
    if (_build && std::ranges::any_of(changed, MayBeCode))
        _build->Request();
    const std::scoped_lock lock(_mutex);
    _changed.insert(_changed.end(), changed.begin(), changed.end());
}

void HotReload::Apply(World& world)
{
    ApplyScripts(world);
    ApplyFiles(world);
}

void HotReload::ApplyScripts(World& world)
{
    const std::optional<BackgroundBuild::Result> built = _build ? _build->TakeResult() : std::nullopt;
    if (built && !built->problem.empty())
        Log::Error("the old scripts run on: {}", built->problem);
    if (!built || !built->problem.empty() || std::exchange(_library, built->library) == built->library)
        return;
    try
    {
        const detail::DroppedByReload dropped = SwapScripts(world, built->library);
        const std::chrono::duration<double> took = std::chrono::steady_clock::now() - built->requestTime;
        Log::Info("Reloaded the scripts in {:.2f} s{}", took.count(), Describe(dropped));
    }
    catch (const Error& error)
    {
        Log::Error("the old scripts run on: {}", error.what());
    }
}

void HotReload::ApplyFiles(World& world)
{
    std::unique_lock lock(_mutex);
    const std::vector<fs::path> changed = std::exchange(_changed, {});
    lock.unlock();
    if (changed.empty())
        return;

    detail::WorldState& state = detail::WorldState::Of(world);
    std::vector<std::string> reloaded = detail::AssetLibrary::Of(state).Reload(changed);
    const auto mayBeScene = [](const fs::path& path)
    { return !path.has_filename() || HasExtension(path, ".xml") || HasExtension(path, ".prefab"); };
    if (std::ranges::any_of(changed, mayBeScene))
        std::ranges::move(PatchScenes(state), std::back_inserter(reloaded));
    if (!reloaded.empty())
        Log::Info(fmt::format("Reloaded {}", fmt::join(reloaded, ", ")));
    if (std::ranges::count(changed, (_game->GetProject().root / ProjectFileName).lexically_normal()) > 0)
        Log::Warn("{} has changed; its settings apply from the next run", ProjectFileName);
}

} // namespace tenon
