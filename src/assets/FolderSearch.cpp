#include "FolderSearch.h"

#include "Paths.h"
#include "Spelling.h"

#include <algorithm>
#include <deque>
#include <span>

namespace tenon
{
namespace
{

namespace fs = std::filesystem;

constexpr std::size_t MaxEntriesSearched = 100'000;

/// The file at the end of `steps`, each of which may be in any letter case.
std::optional<fs::path> Follow(const fs::path& folder, std::span<const std::string> steps)
{
    fs::path found;
    for (const std::string& step : steps)
    {
        if (Exists(folder / found / step))
        {
            found /= step;
            continue;
        }
        const std::vector<std::string> names = ListNamesIn(folder / found);
        const auto name =
            std::ranges::find_if(names, [&](const auto& other) { return EqualsIgnoringCase(other, step); });
        if (name == names.end())
            return std::nullopt;
        found /= *name;
    }
    return IsFile(folder / found) ? std::optional(found) : std::nullopt;
}

} // namespace

std::string ToLowerCase(std::string text)
{
    for (char& letter : text)
        if (letter >= 'A' && letter <= 'Z')
            letter = static_cast<char>(letter - 'A' + 'a');
    return text;
}

std::vector<fs::path> ListFilesBelow(const fs::path& folder)
{
    std::vector<fs::path> files;
    std::size_t seen = 0;
    for (std::deque<fs::path> waiting(1); !waiting.empty() && seen < MaxEntriesSearched; waiting.pop_front())
    {
        for (const std::string& name : ListNamesIn(folder / waiting.front()))
        {
            ++seen;
            if (name.starts_with('.'))
                continue;
            const fs::path path = waiting.front() / name;
            std::error_code unreadable;
            if (is_directory(symlink_status(folder / path, unreadable)))
                waiting.push_back(path);
            else if (IsFile(folder / path))
                files.push_back(path);
        }
    }
    return files;
}

std::optional<fs::path> FindForeignFile(const fs::path& folder, std::string written)
{
    std::ranges::replace(written, '\\', '/');
    std::vector<std::string> steps;
    for (const fs::path& step : fs::path(Trim(written)).relative_path())
        steps.push_back(step.string());
    if (steps.empty())
        return std::nullopt;

    for (std::size_t skipped = 0; skipped < steps.size(); ++skipped)
        if (std::optional<fs::path> found = Follow(folder, std::span(steps).subspan(skipped)))
            return found;
    for (const fs::path& file : ListFilesBelow(folder))
        if (EqualsIgnoringCase(file.filename().string(), steps.back()))
            return file;
    // Packs often keep a folder of textures beside their folder of models.
    if (std::optional<fs::path> found = Follow(folder, std::vector<std::string>{"..", "textures", steps.back()}))
        return found;
    return Follow(folder, std::vector<std::string>{"..", steps.back()});
}

} // namespace tenon
