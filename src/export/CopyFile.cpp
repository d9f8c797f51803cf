#include "CopyFile.h"

namespace tenon
{

namespace fs = std::filesystem;

void CopyFile(const fs::path& from, const fs::path& to)
{
    using enum fs::perms;
    create_directories(to.parent_path());
    copy_file(from, to, fs::copy_options::overwrite_existing);
    permissions(to, owner_read | owner_write | group_read | others_read);
}

} // namespace tenon
