#include "CacheFiles.h"

#include "Files.h"

namespace tenon
{

namespace fs = std::filesystem;

void ClearPlaceOfFolder(const fs::path& folder)
{
    std::error_code reportedByItsUse;
    if (const fs::file_status status = symlink_status(folder, reportedByItsUse);
        exists(status) && !is_directory(status))
        remove(folder, reportedByItsUse);
}

void WriteCacheFile(const fs::path& file, std::string_view bytes)
{
    std::error_code reportedByWrite;
    ClearPlaceOfFolder(file.parent_path());
    create_directories(file.parent_path(), reportedByWrite);
    if (const fs::file_status status = symlink_status(file, reportedByWrite);
        exists(status) && !is_regular_file(status))
        remove_all(file);
    WriteFileAtomically(file, bytes);
}

} // namespace tenon
