#include "Files.h"

#include "Ids.h"
#include "VirtualMemory.h"

#include <tenon/core/Error.h>

#include <fmt/core.h>

#include <array>
#include <csignal>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

namespace tenon
{
namespace
{

class Descriptor
{
public:
    Descriptor(const std::filesystem::path& path, int flags) : _number(open(path.c_str(), flags | O_CLOEXEC, 0666)) {}
    Descriptor(const Descriptor&) = delete;
    Descriptor& operator=(const Descriptor&) = delete;

    ~Descriptor()
    {
        if (IsOpen())
            close(_number);
    }

    bool IsOpen() const { return _number >= 0; }
    int Get() const { return _number; }

private:
    int _number;
};

[[noreturn]] void Fail(const std::filesystem::path& path, std::string_view action, int cause = errno)
{
    throw Error(fmt::format("cannot {} '{}': {}", action, path.string(), std::generic_category().message(cause)));
}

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

} // namespace

std::string ReadFile(const std::filesystem::path& path, std::size_t maxBytes)
{
    const Descriptor file(path, O_RDONLY);
    struct stat status = {};
    if (!file.IsOpen() || fstat(file.Get(), &status) != 0)
        Fail(path, "read");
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
            Fail(path, "read");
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
            Fail(path, "write");
        return;
    }
    if (exists && access(path.c_str(), W_OK) != 0)
        Fail(path, "write");

    const std::filesystem::path target = exists ? std::filesystem::canonical(path) : std::filesystem::absolute(path);
    const std::filesystem::path temporary = target.parent_path() / (".tenon-" + ToString(RandomId()) + ".tmp");
    const Descriptor file(temporary, O_WRONLY | O_CREAT | O_EXCL);
    if (!file.IsOpen())
        Fail(path, "write");
    // Some file systems have no permissions to keep; that must not stop the save.
    if (exists)
        fchmod(file.Get(), old.st_mode);
    if (!WriteAll(file, bytes) || fsync(file.Get()) != 0 || rename(temporary.c_str(), target.c_str()) != 0)
    {
        const int cause = errno;
        unlink(temporary.c_str());
        Fail(path, "write", cause);
    }
    if (const Descriptor folder(target.parent_path(), O_RDONLY | O_DIRECTORY); folder.IsOpen())
        fsync(folder.Get());
}

} // namespace tenon
