#include "Paths.h"

#include "NearestWord.h"
#include "Spelling.h"

#include <algorithm>

namespace tenon
{

namespace fs = std::filesystem;

bool Exists(const fs::path& path)
{
    std::error_code unreadable;
    return exists(path, unreadable);
}

bool IsFile(const fs::path& path)
{
    std::error_code unreadable;
    return is_regular_file(path, unreadable);
}

bool IsFolder(const fs::path& path)
{
    std::error_code unreadable;
    return is_directory(path, unreadable);
}

bool HasExtension(const fs::path& path, std::string_view extension)
{
    return EqualsIgnoringCase(path.extension().string(), extension);
}

std::vector<std::string> ListNamesIn(const fs::path& folder)
{
    std::vector<std::string> names;
    std::error_code unreadable;
    for (fs::directory_iterator entry(folder.empty() ? "." : folder, unreadable), end; entry != end;
         entry.increment(unreadable))
        names.push_back(entry->path().filename().string());
    std::ranges::sort(names);
    return names;
}

std::string WithForwardSlashes(std::string_view path)
{
    std::string text(path);
    std::ranges::replace(text, '\\', '/');
    return text;
}

std::string SuggestPath(const fs::path& root, const fs::path& typed)
{
    fs::path meant;
    for (const fs::path& step : typed)
    {
        if (Exists(root / meant / step))
        {
            meant /= step;
            continue;
        }
        const std::vector<std::string> names = ListNamesIn(root / meant);
        const std::string* nearest = FindNearestWord(step.string(), names);
        if (nearest == nullptr)
            return {};
        meant /= *nearest;
    }
    if (meant == typed)
        return {};
    return Suggest((meant.parent_path() == typed.parent_path() ? meant.filename() : meant).generic_string());
}

} // namespace tenon
