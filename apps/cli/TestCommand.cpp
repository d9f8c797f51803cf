#include "TestCommand.h"

#include "Game.h"
#include "System.h"

#include <fmt/core.h>

namespace tenon::cli
{

void Test(const std::filesystem::path& path, const ScriptBuildOptions& build, const TestOptions& options)
{
    const Game game(path);
    const Project& project = game.RequireProject();
    std::vector<std::string> command{BuildTests(project, build).string()};
    if (const bool isPattern = options.filter.find_first_of("*?:-") != std::string::npos; !options.filter.empty())
        command.push_back(fmt::format("--gtest_filter={0}{1}{0}", isPattern ? "" : "*", options.filter));
    if (options.list)
        command.emplace_back("--gtest_list_tests");
    command.insert(command.end(), options.flags.begin(), options.flags.end());
    current_path(project.root);
    BecomeProgram(command);
}

} // namespace tenon::cli
