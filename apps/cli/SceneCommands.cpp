#include "SceneCommands.h"

#include "AssetFileTools.h"
#include "AssetLibrary.h"
#include "Document.h"
#include "Files.h"
#include "Paths.h"
#include "Player.h"
#include "WorldState.h"
#include "files/SceneDump.h"
#include "merge/Conflicts.h"

#include <tenon/core/Error.h>

#include <set>

namespace tenon::cli
{
namespace
{

namespace fs = std::filesystem;

bool IsChecked(const fs::path& file)
{
    return file.filename() == ProjectFileName || LooksLikeScene(file) || detail::IsXmlAsset(file);
}

/// Leaves out hidden folders, and follows no link to a folder.
std::set<fs::path> FindFilesIn(const fs::path& folder)
{
    std::set<fs::path> files;
    Diagnostics diagnostics;
    for (fs::recursive_directory_iterator entry(folder), end; entry != end; ++entry)
    {
        const fs::path& path = entry->path();
        if (path.filename().string().starts_with('.'))
            entry.disable_recursion_pending();
        else if (IsFile(path) && IsChecked(path))
            files.insert(path.lexically_normal());
        else if (!Exists(path) && IsChecked(path))
            diagnostics.Warn({path.lexically_normal().string()}, "this link leads to no file, so it is passed over");
    }
    diagnostics.Flush();
    return files;
}

/// Logs a failure and carries on, because `check` reports every problem.
bool Attempt(FunctionRef<bool()> work)
{
    try
    {
        return work();
    }
    catch (const AlreadyReported&)
    {
        return false;
    }
    catch (const std::runtime_error& error)
    {
        Log::Error(error.what());
        return false;
    }
}

bool IsAsset(const fs::path& file)
{
    return detail::KindOfFile(file) != detail::AssetKind::Other;
}

bool CheckScene(const Game& game, const fs::path& file, const std::set<fs::path>& checkedApart)
{
    const std::unique_ptr<World> world = game.CreateSilentWorld();
    detail::WorldState& state = detail::WorldState::Of(*world);
    detail::AssetLibrary& assets = detail::AssetLibrary::Of(state);
    state.checkAsset = assets.GetThoroughCheck(checkedApart);
    return world->OpenScene(file.string()) && !assets.HasReportedErrors();
}

bool HasNoConflicts(const fs::path& file)
{
    Diagnostics diagnostics;
    if (!IsAsset(file) || detail::IsXmlAsset(file))
        RefuseConflicts(file, diagnostics);
    const bool hasNone = !diagnostics.HasErrors();
    diagnostics.Flush();
    return hasNone;
}

/// The files share a project, or are one file on its own.
bool CheckTogether(const std::set<fs::path>& files)
{
    const Game game(*files.begin());
    // Scenes are checked even if the scripts are broken; those then count as missing.
    bool clean = std::ranges::all_of(files, IsAsset) || Attempt([&] { return game.LoadScripts(), true; });
    for (const fs::path& file : files)
    {
        if (IsAsset(file))
            clean &= detail::CheckAssetFile(*game.CreateSilentWorld(), file);
        else if (file.filename() != ProjectFileName)
            clean &= CheckScene(game, file, files);
        else if (const Project& project = game.GetProject(); !Exists(project.root / project.startScene))
        {
            Diagnostics diagnostics;
            diagnostics.Error({file.string()}, fmt::format("startScene: '{}' is missing{}", project.startScene.string(),
                                                           SuggestPath(project.root, project.startScene)));
            diagnostics.Flush();
            clean = false;
        }
        clean &= HasNoConflicts(file);
    }
    return clean;
}

/// Nothing after an error.
std::optional<std::string> FormatScene(World& world, const fs::path& file, Diagnostics& diagnostics)
{
    const std::optional<Document> document = Document::Load(file, MissingIds::Random, diagnostics);
    if (!document)
        return std::nullopt;
    // The built-in fields must be sound too. No script is built for this, so warnings of them would mislead.
    Diagnostics loading;
    detail::WorldState::Of(world).scenes.Load(*document, LoadSceneMode::Single, loading);
    for (const Diagnostic& problem : loading.GetAll())
        if (problem.level == LogLevel::Error)
            diagnostics.Error(problem.place, problem.message);
    return diagnostics.HasErrors() ? std::nullopt : std::optional(document->ToText());
}

} // namespace

void Dump(const fs::path& path)
{
    const Game game(path);
    game.LoadScripts();
    const std::unique_ptr<World> world = game.CreateSilentWorld();
    if (!world->OpenScene(game.GetSceneFile().string()))
        throw AlreadyReported();
    WriteOutput("-", detail::DumpWorld(*world));
}

void Check(const std::vector<fs::path>& paths)
{
    bool clean = true;
    // A project's scripts can be loaded only once, so its files are checked together.
    std::map<fs::path, std::set<fs::path>> byProject;
    for (const fs::path& path : paths)
    {
        const auto gather = [&]
        {
            const std::set<fs::path> files = IsFolder(path) ? FindFilesIn(path) : std::set{path};
            if (files.empty())
                throw Error(fmt::format("'{}' holds no project, scene, prefab or material", path.string()));
            for (const fs::path& file : files)
                byProject[Exists(file) ? Project::FindRoot(file).value_or(file) : file].insert(file);
            return true;
        };
        clean &= Attempt(gather);
    }
    for (const auto& project : byProject)
        clean &= Attempt([&] { return CheckTogether(project.second); });
    if (!clean)
        throw AlreadyReported();
}

void Format(const fs::path& file, const fs::path& output)
{
    World world(EngineMode::Edit, Project::FindRoot(file).value_or(file.parent_path()).string());
    detail::WorldState::Of(world).lifecycle.silent = true;
    Diagnostics diagnostics;
    const std::optional<std::string> text =
        detail::IsXmlAsset(file) ? detail::FormatXmlAsset(file, diagnostics) : FormatScene(world, file, diagnostics);
    diagnostics.Flush();
    if (!text)
        throw AlreadyReported();
    if (output != file || !IsFile(file) || *text != ReadFile(file))
        WriteOutput(output, *text);
}

} // namespace tenon::cli
