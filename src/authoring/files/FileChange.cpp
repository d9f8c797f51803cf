#include "FileChange.h"

#include "Files.h"

#include <tenon/core/Error.h>

#include <fmt/core.h>

#include <utility>

namespace tenon::editor
{

bool ContentChange::Swap(const std::filesystem::path& root)
{
    const std::filesystem::path path = root / file;
    std::error_code problem;
    std::optional<std::string> old = exists(path, problem) ? std::optional(ReadFile(path)) : std::nullopt;
    const std::hash<std::optional<std::string>> hash;
    if (written && *written != hash(old))
        return false;
    if (bytes)
    {
        create_directories(path.parent_path(), problem);
        WriteFileAtomically(path, *bytes);
    }
    else if (remove(path, problem); problem)
        throw Error(fmt::format("cannot remove {}: {}", file.string(), problem.message()));
    written = hash(std::exchange(bytes, std::move(old)));
    return true;
}

void PlaceChange::Swap(const std::filesystem::path& root)
{
    std::error_code problem;
    if (exists(symlink_status(root / to, problem)))
        throw Error(fmt::format("there is already a {}", to.string()));
    create_directories((root / to).parent_path(), problem);
    if (rename(root / from, root / to, problem); problem)
        throw Error(fmt::format("cannot move {} to {}: {}", from.string(), to.string(), problem.message()));
    std::swap(from, to);
}

} // namespace tenon::editor
