// The program that starts an exported game. It loads each library by its own path, after those that it needs, so the
// game depends on no search path. The libraries that speak to the desktop and the drivers must be the system's, where
// it has them; a search path could not say that.

#include "ExportLayout.h"

#include <cstdio>
#include <dlfcn.h>
#include <fstream>
#include <map>
#include <set>
#include <sstream>
#include <stdexcept>
#include <vector>

namespace
{

namespace fs = std::filesystem;
namespace layout = tenon::export_layout;

class Loader
{
public:
    explicit Loader(fs::path folder) : _folder(std::move(folder))
    {
        std::ifstream lines(_folder / layout::Needs);
        if (!lines)
            throw std::runtime_error("cannot read '" + (_folder / layout::Needs).string() + "'");
        for (std::string line; std::getline(lines, line);)
        {
            std::istringstream names(line);
            std::string library;
            std::getline(names, library, '\t');
            for (std::string needed; std::getline(names, needed, '\t');)
                _needs[library].push_back(needed);
        }
    }

    void Load(const fs::path& library)
    {
        if (!_seen.insert(library).second || (library.parent_path() == layout::Fallbacks && Open(library.filename())))
            return;
        LoadNeedsOf(library);
        if (!Open(_folder / library))
            throw std::runtime_error(dlerror());
    }

    void LoadNeedsOf(const fs::path& library)
    {
        for (const fs::path& needed : _needs[library])
            Load(needed);
    }

private:
    static bool Open(const fs::path& library) { return dlopen(library.c_str(), RTLD_LAZY | RTLD_GLOBAL) != nullptr; }

    fs::path _folder;
    std::map<fs::path, std::vector<fs::path>> _needs;
    std::set<fs::path> _seen;
};

} // namespace

int main(int count, char** words)
{
    try
    {
        const fs::path folder = fs::read_symlink("/proc/self/exe").parent_path();
        Loader loader(folder / layout::Libraries);
        loader.Load(layout::Player);
        // The player loads the scripts themselves, once it can report a crash in them.
        loader.LoadNeedsOf(layout::Scripts);
        using Play = int(const char*, int, const char* const*);
        auto* play = reinterpret_cast<Play*>(dlsym(RTLD_DEFAULT, "TenonPlayProject"));
        if (play == nullptr)
            throw std::runtime_error(dlerror());
        return play((folder / layout::Data).c_str(), count, words);
    }
    catch (const std::exception& error)
    {
        static_cast<void>(std::fprintf(stderr, "error: the game cannot start: %s\n", error.what()));
        return 1;
    }
}
