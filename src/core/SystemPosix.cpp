#include "System.h"

#include "Posix.h"

#include <fmt/core.h>

#include <array>
#include <atomic>
#include <cstdio>
#include <dlfcn.h>
#include <fcntl.h>
#include <spawn.h>
#include <sstream>
#include <sys/file.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>
#include <vector>

namespace tenon
{
namespace
{

namespace fs = std::filesystem;
using posix::Fail;

template <class Call>
auto RetryIfInterrupted(const Call& call)
{
    auto result = call();
    while (result < 0 && errno == EINTR)
        result = call();
    return result;
}

std::int64_t Nanoseconds(const timespec& time)
{
    // Unsigned, so that a date centuries away wraps around and no more.
    return static_cast<std::int64_t>(static_cast<std::uint64_t>(time.tv_sec) * 1'000'000'000U +
                                     static_cast<std::uint64_t>(time.tv_nsec));
}

struct Waiting
{
    Waiting() { ++count; }
    Waiting(const Waiting&) = delete;
    Waiting& operator=(const Waiting&) = delete;
    ~Waiting() { --count; }

    static inline std::atomic<int> count;
};

class Pipe
{
public:
    explicit Pipe(const fs::path& program)
    {
        if (pipe2(_ends.data(), O_CLOEXEC) != 0)
            Fail("run", program, errno);
    }

    Pipe(const Pipe&) = delete;
    Pipe& operator=(const Pipe&) = delete;

    ~Pipe()
    {
        for (const int end : _ends)
            if (end >= 0)
                close(end);
    }

    int GetWritingEnd() const { return _ends[1]; }

    /// Returns when every other process has closed its writing end.
    std::string Drain(std::size_t maxBytes)
    {
        close(_ends[1]);
        _ends[1] = -1;
        std::string text;
        std::array<char, 4096> chunk{};
        const auto readChunk = [&] { return read(_ends[0], chunk.data(), chunk.size()); };
        for (ssize_t count = RetryIfInterrupted(readChunk); count > 0; count = RetryIfInterrupted(readChunk))
        {
            text.append(chunk.data(), static_cast<std::size_t>(count));
            if (text.size() > maxBytes)
                text.replace(maxBytes / 4, text.size() - maxBytes * 3 / 4, "\n[...]\n");
        }
        return text;
    }

private:
    std::array<int, 2> _ends{-1, -1};
};

std::vector<char*> ToArguments(std::vector<std::string>& command)
{
    std::vector<char*> arguments;
    for (std::string& word : command)
        arguments.push_back(word.data());
    arguments.push_back(nullptr);
    return arguments;
}

pid_t Spawn(std::vector<std::string> command, const Pipe& output)
{
    const std::vector<char*> arguments = ToArguments(command);
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, output.GetWritingEnd(), STDOUT_FILENO);
    posix_spawn_file_actions_adddup2(&actions, output.GetWritingEnd(), STDERR_FILENO);
    posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
    pid_t child = 0;
    const int cause = posix_spawn(&child, arguments[0], &actions, nullptr, arguments.data(), environ);
    posix_spawn_file_actions_destroy(&actions);
    if (cause != 0)
        Fail("run", command[0], cause);
    return child;
}

} // namespace

bool IsWaitingForProgram()
{
    return Waiting::count > 0;
}

ProgramResult RunProgram(std::span<const std::string> command, std::size_t maxOutput)
{
    const Waiting waiting;
    Pipe output(command[0]);
    const pid_t child = Spawn({command.begin(), command.end()}, output);
    ProgramResult result{false, output.Drain(maxOutput)};
    int status = 0;
    if (RetryIfInterrupted([&] { return waitpid(child, &status, 0); }) < 0)
        Fail("wait for", command[0], errno);
    if (WIFSIGNALED(status))
        result.output += fmt::format("{} was ended by signal {}\n", command[0], WTERMSIG(status));
    result.succeeded = WIFEXITED(status) && WEXITSTATUS(status) == 0;
    return result;
}

void BecomeProgram(std::vector<std::string> command)
{
    static_cast<void>(std::fflush(nullptr));
    execv(command[0].c_str(), ToArguments(command).data());
    Fail("run", command[0], errno);
}

fs::path FindEngineFolder()
{
    static const fs::path folder = []
    {
        static const char inThisLibrary = 0;
        Dl_info library{};
        dladdr(&inThisLibrary, &library);
        return fs::weakly_canonical(fs::absolute(library.dli_fname).parent_path());
    }();
    return folder;
}

std::optional<fs::path> FindProgram(const fs::path& name)
{
    const auto isProgram = [](const fs::path& path) { return ReadFileStamp(path) && access(path.c_str(), X_OK) == 0; };
    if (name.has_parent_path())
        return isProgram(name) ? std::optional(name) : std::nullopt;
    const char* searchPath = std::getenv("PATH");
    std::istringstream folders(searchPath != nullptr ? searchPath : "");
    for (std::string folder; std::getline(folders, folder, ':');)
        if (!folder.empty() && isProgram(folder / name))
            return folder / name;
    return std::nullopt;
}

bool IsStandardErrorTerminal()
{
    return isatty(STDERR_FILENO) != 0;
}

std::optional<FileStamp> ReadFileStamp(const fs::path& path)
{
    struct stat status = {};
    if (stat(path.c_str(), &status) != 0 || !S_ISREG(status.st_mode))
        return std::nullopt;
    return FileStamp{status.st_ino, status.st_size, Nanoseconds(status.st_mtim), Nanoseconds(status.st_ctim)};
}

FolderLock::FolderLock(fs::path folder) : _folder(std::move(folder))
{
    if (std::error_code error; !fs::create_directories(_folder, error) && error)
        Fail("make the folder", _folder, error.value());
    _descriptor = open(_folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (_descriptor < 0)
        Fail("open", _folder, errno);
    if (access(_folder.c_str(), W_OK) != 0 || RetryIfInterrupted([&] { return flock(_descriptor, LOCK_EX); }) != 0)
    {
        const int cause = errno;
        close(_descriptor);
        Fail("write to", _folder, cause);
    }
}

FolderLock::~FolderLock()
{
    close(_descriptor);
}

std::int64_t FolderLock::ReadFileClock() const
{
    struct stat status = {};
    if (futimens(_descriptor, nullptr) != 0 || fstat(_descriptor, &status) != 0)
        Fail("write to", _folder, errno);
    return Nanoseconds(status.st_mtim);
}

} // namespace tenon
