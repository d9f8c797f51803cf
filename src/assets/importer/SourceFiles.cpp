#include "SourceFiles.h"

#include "Files.h"
#include "FolderSearch.h"
#include "ImportCache.h"

#include <algorithm>

namespace tenon::importer
{

const std::string* SourceFiles::Find(const std::string& path)
{
    const auto [entry, isNew] = _files.try_emplace(path);
    if (isNew)
    {
        if (const std::optional<std::filesystem::path> found = FindForeignFile(_folder, path))
            entry->second = ReadFile(_folder / *found);
        else if (!_missing)
            _missing = path;
    }
    return entry->second ? &*entry->second : nullptr;
}

bool SourceFiles::HasFoundAny() const
{
    return std::ranges::any_of(_files, [](const auto& file) { return file.second.has_value(); });
}

std::vector<ImportInput> SourceFiles::ListInputs() const
{
    std::vector<ImportInput> inputs;
    for (const auto& [path, bytes] : _files)
        inputs.push_back({path, bytes ? HashContent(*bytes) : ""});
    return inputs;
}

} // namespace tenon::importer
