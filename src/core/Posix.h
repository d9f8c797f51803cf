#pragma once

#include <tenon/core/Error.h>

#include <fmt/core.h>

#include <cerrno>
#include <fcntl.h>
#include <filesystem>
#include <unistd.h>

// What the files that call the operating system have in common.

namespace tenon::posix
{

/// Closes a file descriptor. After a failure to get one it is not open, and errno says why.
class Descriptor
{
public:
    explicit Descriptor(int number) : _number(number) {}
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

/// Throws an Error such as "cannot read 'a.xml': Permission denied".
[[noreturn]] inline void Fail(std::string_view action, const std::filesystem::path& path, int cause = errno)
{
    throw Error(fmt::format("cannot {} '{}': {}", action, path.string(), std::generic_category().message(cause)));
}

} // namespace tenon::posix
