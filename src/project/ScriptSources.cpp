#include "ScriptSources.h"

#include "Files.h"
#include "Paths.h"
#include "Spelling.h"

#include <algorithm>
#include <array>
#include <set>

namespace tenon
{
namespace
{

namespace fs = std::filesystem;

bool HasOneOf(const fs::path& path, std::initializer_list<std::string_view> extensions)
{
    return std::ranges::find(extensions, path.extension().string()) != extensions.end();
}

/// Errs towards yes: a header that is compiled needlessly only has to include what it uses.
bool RegistersScript(std::string_view text)
{
    constexpr std::string_view Macro = "REGISTER_SCRIPT";
    for (std::size_t at = text.find(Macro); at != std::string_view::npos; at = text.find(Macro, at + 1))
    {
        const std::size_t lineStart = text.rfind('\n', at) + 1;
        const bool isCommentLine = Trim(text.substr(lineStart, at - lineStart)).starts_with("//");
        if (!isCommentLine && Trim(text.substr(at + Macro.size())).starts_with('('))
            return true;
    }
    return false;
}

} // namespace

std::vector<ScriptSource> FindScriptSources(const fs::path& folder)
{
    std::vector<ScriptSource> sources;
    std::set<fs::path> pending;
    std::set<fs::path> visited;
    if (IsFolder(folder))
        pending.emplace();
    while (!pending.empty())
    {
        const fs::path current = pending.extract(pending.begin()).value();
        if (!visited.insert(fs::canonical(folder / current)).second)
            continue;
        for (const fs::directory_entry& entry : fs::directory_iterator(folder / current))
        {
            const fs::path path = current / entry.path().filename();
            if (path.filename().string().starts_with('.') || !Exists(entry.path()))
                continue;
            if (entry.is_directory())
                pending.insert(path);
            else if (HasOneOf(path, {".cpp", ".cc", ".cxx"}))
                sources.push_back({path, false});
            else if (HasOneOf(path, {".h", ".hpp", ".hh", ".hxx"}) && RegistersScript(ReadFile(entry.path())))
                sources.push_back({path, true});
        }
    }
    std::ranges::sort(sources, {}, &ScriptSource::path);
    return sources;
}

bool MayBeCode(const fs::path& path)
{
    static constexpr std::array Extensions{".h",   ".hh", ".hpp", ".hxx", ".inc", ".inl",  ".ipp",
                                           ".tpp", ".c",  ".cc",  ".cpp", ".cxx", ".cmake"};
    return !path.has_filename() || path.filename() == "CMakeLists.txt" ||
           std::ranges::any_of(Extensions, [&](const char* known) { return HasExtension(path, known); });
}

} // namespace tenon
