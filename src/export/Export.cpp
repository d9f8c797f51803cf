#include "Export.h"

#include "ExportFolder.h"
#include "ExportLayout.h"
#include "GameData.h"
#include "Libraries.h"
#include "Notices.h"
#include "Progress.h"
#include "text/FontFinder.h"

#include <tenon/core/Error.h>
#include <tenon/core/Log.h>

namespace tenon
{
namespace
{

namespace fs = std::filesystem;

/// Scripts may make up any text, so these are always covered: Latin, and Korean.
constexpr std::string_view UsualCharacters = "a\u00e9\uac00";

void RefuseOverlap(const fs::path& root, const fs::path& folder)
{
    if (IsInside(root.lexically_relative(folder)))
        throw Error(fmt::format("cannot export to '{}': the project is in it; name a new folder", folder.string()));
    if (const fs::path fromRoot = folder.lexically_relative(root); IsInProjectsOwnFolder(fromRoot))
        throw Error(fmt::format("cannot export to '{}': it is inside the project's {}/; name another folder",
                                folder.string(), fromRoot.begin()->string()));
}

void WriteGame(const Game& game, const fs::path& folder)
{
    const Project& project = game.GetProject();
    game.LoadScripts();
    const fs::path scripts = BuildScriptsForExport(project);

    Progress progress("find the game's files");
    const GameFiles files = WriteGameData(game, folder, progress);

    progress.Show("copy fonts");
    std::vector<fs::path> borrowed =
        detail::CopySystemFonts(std::string(UsualCharacters) + files.foreignText, folder / export_layout::Fonts);
    if (borrowed.empty())
        Log::Warn("this machine has no fonts to give the game, so it will use those of the machine that plays it");

    progress.Show("copy libraries");
    for (const fs::path& library : CopyProgram(Game::GetLoadedScripts(), scripts, folder))
        if (!IsInside(library.lexically_relative(fs::canonical(project.root))))
            borrowed.push_back(library);

    progress.Show("copy licence notices");
    WriteNotices(borrowed, project.root, files.notices, folder / export_layout::Notices);
}

} // namespace

void ExportGame(const Game& game, const fs::path& folder)
{
    try
    {
        const fs::path root = fs::canonical(game.RequireProject().root);
        if (export_layout::IsExportedProject(root))
            throw Error(fmt::format("'{}' is part of an exported game; export the project itself", root.string()));
        RefuseOverlap(root, fs::weakly_canonical(fs::absolute(folder)));
        ExportFolder output(folder);
        WriteGame(game, output.GetDraft());
        output.Commit();
    }
    catch (const fs::filesystem_error& error)
    {
        const std::string second = error.path2().empty() ? "" : fmt::format(" to '{}'", error.path2().string());
        throw Error(fmt::format("cannot export: '{}'{}: {}", error.path1().string(), second, error.code().message()));
    }
}

} // namespace tenon
