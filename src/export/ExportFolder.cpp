#include "ExportFolder.h"

#include "ExportLayout.h"
#include "Files.h"

#include <tenon/core/Error.h>

#include <fmt/core.h>

#include <algorithm>
#include <set>
#include <sstream>

namespace tenon
{
namespace
{

namespace fs = std::filesystem;
namespace layout = export_layout;

constexpr std::string_view ManifestHeading =
    "# Exported by Tenon. The next export to this folder replaces these files.\n";
constexpr std::array Parts{layout::Manifest, layout::Program, layout::Libraries, layout::Data,
                           layout::Shaders,  layout::Fonts,   layout::Notices};

bool IsThere(const fs::path& path)
{
    return exists(symlink_status(path));
}

/// Relative to `folder`: `part` itself, or all that is below it but for folders. Links are not followed.
std::set<fs::path> ListFiles(const fs::path& folder, const fs::path& part)
{
    if (!is_directory(symlink_status(folder / part)))
        return IsThere(folder / part) ? std::set{part} : std::set<fs::path>{};
    std::set<fs::path> files;
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder / part))
        if (!is_directory(entry.symlink_status()))
            files.insert(entry.path().lexically_relative(folder));
    return files;
}

} // namespace

ExportFolder::ExportFolder(const fs::path& folder)
    : _folder(folder), _scratch(folder / ".tenon-exporting"), _isNew(!IsThere(folder))
{
    const auto refusal = [&](std::string_view cause)
    { return Error(fmt::format("cannot export to '{}': {}; name a new or empty folder", folder.string(), cause)); };
    if (!_isNew && !is_directory(folder))
        throw refusal("it is not a folder");
    _lock.emplace(folder);
    const bool isExport = layout::IsExport(folder) && ReadFile(folder / layout::Manifest).starts_with(ManifestHeading);
    const auto isScratch = [&](const fs::directory_entry& entry) { return entry.path() == _scratch; };
    if (!isExport && !std::ranges::all_of(fs::directory_iterator(folder), isScratch))
        throw refusal("it holds other things than an exported game");
    // From an export that was killed.
    remove_all(_scratch);
    create_directories(GetDraft());
}

ExportFolder::~ExportFolder()
{
    std::error_code ignored;
    remove_all(_scratch, ignored);
    // This fails unless it is empty.
    if (_isNew)
        remove(_folder, ignored);
}

void ExportFolder::Commit()
{
    std::string manifest(ManifestHeading);
    for (const char* part : Parts)
        for (const fs::path& file : ListFiles(GetDraft(), part))
            manifest += file.generic_string() + '\n';
    WriteFileAtomically(GetDraft() / layout::Manifest, manifest);
    if (layout::IsExport(_folder))
        KeepAddedFiles();
    Swap();
}

void ExportFolder::KeepAddedFiles() const
{
    std::set<fs::path> exported;
    std::istringstream lines(ReadFile(_folder / layout::Manifest));
    for (std::string line; std::getline(lines, line);)
        exported.insert(line);
    for (const char* part : Parts)
    {
        for (const fs::path& file : ListFiles(_folder, part))
        {
            if (exported.contains(file) || IsThere(GetDraft() / file))
                continue;
            create_directories((GetDraft() / file).parent_path());
            copy(_folder / file, GetDraft() / file, fs::copy_options::copy_symlinks);
        }
    }
}

// Part by part, since the folder itself may be a mount point, or where the user is.
void ExportFolder::Swap() const
{
    std::vector<std::pair<fs::path, fs::path>> done;
    const auto move = [&done](const fs::path& from, const fs::path& to)
    {
        if (!IsThere(from))
            return;
        rename(from, to);
        done.emplace_back(from, to);
    };
    try
    {
        for (const char* part : Parts)
        {
            move(_folder / part, _scratch / part);
            move(GetDraft() / part, _folder / part);
        }
    }
    catch (const fs::filesystem_error&)
    {
        std::error_code ignored;
        for (; !done.empty(); done.pop_back())
            rename(done.back().second, done.back().first, ignored);
        throw;
    }
}

} // namespace tenon
