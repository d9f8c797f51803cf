#include <tenon/Application.h>

#include "ExitStatus.h"
#include "PlayFlags.h"

#include <tenon/core/Error.h>

#include <CLI/CLI.hpp>
#include <fmt/core.h>

namespace tenon
{

int PlayProject(std::string_view path, int wordCount, const char* const* words)
{
    const auto play = [&]
    {
        CLI::App app("A game made with Tenon");
        PlayOptions options;
        cli::AddPlayFlags(app, options);
        try
        {
            if (wordCount > 0)
                app.parse(wordCount, words);
        }
        catch (const CLI::ParseError& error)
        {
            return app.exit(error) == 0 ? cli::Done : cli::WrongUsage;
        }
        const Game game(path);
        game.LoadScripts();
        Play(game, options);
        return cli::Done;
    };
    return cli::RunCommand(play);
}

std::unique_ptr<World> OpenProject(std::string_view path, EngineMode mode)
{
    try
    {
        const Game game(path);
        game.LoadScripts();
        std::unique_ptr<World> world = game.CreateWorld(mode);
        if (!world->OpenScene(game.GetSceneFile().string()))
            throw AlreadyReported();
        return world;
    }
    catch (const AlreadyReported&)
    {
        throw Error(fmt::format("cannot open '{}'; the reasons are in the log", path));
    }
}

} // namespace tenon

/// An exported game's launcher looks this up.
extern "C" int TenonPlayProject(const char* path, int wordCount, const char* const* words)
{
    return tenon::PlayProject(path, wordCount, words);
}
