#include "Files.h"

#include "Ids.h"
#include "Paths.h"
#include "Posix.h"
#include "VirtualMemory.h"

#include <tenon/core/Error.h>

#include <fmt/core.h>

#include <array>
#include <csignal>
#include <fcntl.h>
#include <optional>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

namespace tenon
{
namespace
{

using posix::Descriptor;
using posix::Fail;

/// False on failure, with errno set.
bool WriteAll(const Descriptor& file, std::string_view bytes)
{
    // Past a file size limit, the write should fail rather than the process die.
    static_cast<void>(std::signal(SIGXFSZ, SIG_IGN));
    while (!bytes.empty())
    {
        const ssize_t count = write(file.Get(), bytes.data(), bytes.size());
        if (count >= 0)
            bytes.remove_prefix(static_cast<std::size_t>(count));
        else if (errno != EINTR)
            return false;
    }
    return true;
}

constexpr std::string_view DraftPrefix = ".tenon-";
constexpr std::string_view DraftSuffix = ".tmp";

/// A new file beside the one that it is to replace. It is locked, so that others can tell that its writer lives.
class Draft
{
public:
    explicit Draft(const std::filesystem::path& folder)
    {
        struct stat status = {};
        // Until it is locked, it may be taken for abandoned.
        do
        {
            _path = folder / fmt::format("{}{}{}", DraftPrefix, ToString(RandomId()), DraftSuffix);
            _file.emplace(_path, O_WRONLY | O_CREAT | O_EXCL);
        } while (_file->IsOpen() && flock(_file->Get(), LOCK_EX) == 0 && fstat(_file->Get(), &status) == 0 &&
                 status.st_nlink == 0 && !Exists(_path));
    }

    const std::filesystem::path& GetPath() const { return _path; }
    const Descriptor& GetFile() const { return *_file; }

private:
    std::filesystem::path _path;
    std::optional<Descriptor> _file;
};

/// Those of writers that were killed.
void RemoveAbandonedDrafts(const std::filesystem::path& folder)
{
    for (const std::string& name : ListNamesIn(folder))
        if (name.starts_with(DraftPrefix) && name.ends_with(DraftSuffix))
            if (const Descriptor draft(folder / name, O_RDONLY | O_NOFOLLOW | O_NONBLOCK);
                draft.IsOpen() && flock(draft.Get(), LOCK_EX | LOCK_NB) == 0)
                unlink((folder / name).c_str());
}

} // namespace

std::string ReadFile(const std::filesystem::path& path, std::size_t maxBytes)
{
    const Descriptor file(path, O_RDONLY);
    struct stat status = {};
    if (!file.IsOpen() || fstat(file.Get(), &status) != 0)
        Fail("read", path);
    const auto refuseBeyondLimit = [&](std::size_t size)
    {
        if (size > maxBytes)
            throw Error(fmt::format("cannot read '{}': it is over the limit of {} bytes", path.string(), maxBytes));
    };
    refuseBeyondLimit(static_cast<std::size_t>(status.st_size));

    std::string bytes;
    bytes.reserve(static_cast<std::size_t>(status.st_size));
    AdviseLargePages(bytes.data(), bytes.capacity());
    std::array<char, 65536> buffer{};
    while (const ssize_t count = read(file.Get(), buffer.data(), buffer.size()))
    {
        if (count < 0 && errno != EINTR)
            Fail("read", path);
        if (count > 0)
            bytes.append(buffer.data(), static_cast<std::size_t>(count));
        refuseBeyondLimit(bytes.size());
    }
    return bytes;
}

void WriteFileAtomically(const std::filesystem::path& path, std::string_view bytes)
{
    struct stat old = {};
    const bool exists = stat(path.c_str(), &old) == 0;
    if (exists && !S_ISREG(old.st_mode))
    {
        // A pipe or a device cannot be replaced, only written to.
        const Descriptor stream(path, O_WRONLY);
        if (!stream.IsOpen() || !WriteAll(stream, bytes))
            Fail("write", path);
        return;
    }
    if (exists && access(path.c_str(), W_OK) != 0)
        Fail("write", path);

    const std::filesystem::path target = exists ? std::filesystem::canonical(path) : std::filesystem::absolute(path);
    RemoveAbandonedDrafts(target.parent_path());
    const Draft draft(target.parent_path());
    const Descriptor& file = draft.GetFile();
    if (!file.IsOpen())
        Fail("write", path);
    // Some file systems have no permissions to keep; that must not stop the save.
    if (exists)
        fchmod(file.Get(), old.st_mode);
    if (!WriteAll(file, bytes) || fsync(file.Get()) != 0 || rename(draft.GetPath().c_str(), target.c_str()) != 0)
    {
        const int cause = errno;
        unlink(draft.GetPath().c_str());
        Fail("write", path, cause);
    }
    if (const Descriptor folder(target.parent_path(), O_RDONLY | O_DIRECTORY); folder.IsOpen())
        fsync(folder.Get());
}

} // namespace tenon
