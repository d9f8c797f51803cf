#include "ScriptToolchain.h"

#include "EngineBuild.h"

#include <cstdlib>
#include <sstream>

namespace tenon
{
namespace
{

namespace fs = std::filesystem;

template <class Item>
std::vector<Item> SplitCMakeList(const char* list)
{
    std::vector<Item> items;
    std::istringstream stream(list);
    for (std::string item; std::getline(stream, item, ';');)
        if (!item.empty())
            items.emplace_back(item);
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
    return {engine_build::Compiler, SplitCMakeList<std::string>(engine_build::Flags),
            SplitCMakeList<fs::path>(engine_build::IncludeFolders), SplitCMakeList<fs::path>(engine_build::Libraries),
            FindUserCacheFolder()};
}

} // namespace tenon
