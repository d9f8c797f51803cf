#include "FolderSeal.h"

#include "CacheFiles.h"
#include "Files.h"
#include "Ids.h"
#include "Paths.h"
#include "System.h"

#include <fmt/core.h>

namespace tenon
{
namespace
{

namespace fs = std::filesystem;

/// Of its files' names, sizes and dates, in any order.
std::string DigestOf(const fs::path& folder)
{
    std::uint64_t sum = 0;
    std::error_code unreadable;
    for (fs::recursive_directory_iterator entry(folder, unreadable), end; entry != end; entry.increment(unreadable))
        if (const std::optional<FileStamp> stamp = entry->is_symlink() ? std::nullopt : ReadFileStamp(entry->path()))
            sum += MixBits(HashText(fmt::format("{} {} {}", entry->path().string(), stamp->size, stamp->modified)));
    return std::to_string(sum);
}

} // namespace

FolderSeal::FolderSeal(fs::path folder, fs::path file)
    : _folder(std::move(folder)), _file(std::move(file)),
      _wasBroken(IsFile(_file) && ReadFile(_file) != DigestOf(_folder))
{
    ClearPlaceOfFolder(_folder);
    remove_all(_file);
}

FolderSeal::~FolderSeal()
{
    try
    {
        WriteCacheFile(_file, DigestOf(_folder));
    }
    catch (const std::exception&) // NOLINT(bugprone-empty-catch): a folder with no seal is trusted
    {
    }
}

} // namespace tenon
