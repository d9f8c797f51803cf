#include "ScriptToolchain.h"

#include "Files.h"
#include "System.h"

#include <tenon/core/Error.h>

#include <fmt/core.h>

#include <cstdlib>
#include <sstream>

namespace tenon
{
namespace
{

namespace fs = std::filesystem;

/// The items on the line that begins with `name=`.
std::vector<std::string> ReadList(const std::string& text, std::string_view name)
{
    std::vector<std::string> items;
    std::istringstream lines(text);
    for (std::string key, list; std::getline(lines, list);)
    {
        std::istringstream line(list);
        if (!std::getline(line, key, '=') || key != name)
            continue;
        for (std::string item; std::getline(line, item, ';');)
            if (!item.empty())
                items.push_back(item);
    }
    return items;
}

fs::path FindUserCacheFolder()
{
    for (const auto& [variable, folder] : {std::pair{"XDG_CACHE_HOME", "tenon"}, {"HOME", ".cache/tenon"}})
        if (const char* base = std::getenv(variable); base != nullptr && fs::path(base).is_absolute())
            return fs::path(base) / folder;
    return {};
}

} // namespace

ScriptToolchain ScriptToolchain::OfEngine()
{
    const fs::path file = FindEngineFolder() / "toolchain.txt";
    const std::string text = ReadFile(file);
    const std::vector<std::string> compiler = ReadList(text, "compiler");
    if (compiler.size() != 1)
        throw Error(fmt::format("'{}' needs one line such as compiler=/usr/bin/c++", file.string()));
    const auto readPaths = [&](std::string_view name)
    {
        std::vector<fs::path> paths;
        for (const std::string& item : ReadList(text, name))
            paths.push_back((file.parent_path() / item).lexically_normal());
        return paths;
    };
    return {compiler.front(), ReadList(text, "flags"), readPaths("includes"), readPaths("libraries"),
            FindUserCacheFolder()};
}

} // namespace tenon
