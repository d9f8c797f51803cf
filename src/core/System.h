#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <vector>

// All that building scripts and shaders asks of the operating system.

namespace tenon
{

struct ProgramResult
{
    bool succeeded = false;
    /// Standard output and standard error together, and a last line if a signal ended the program.
    std::string output;
};

/// Runs `command[0]` with no shell and no input, and waits for it. Throws an Error if it cannot be started.
/// Of more output than `maxOutput` bytes, the middle is left out.
ProgramResult RunProgram(std::span<const std::string> command, std::size_t maxOutput = SIZE_MAX);

/// Whether any thread is in RunProgram.
bool IsWaitingForProgram();

/// Makes this process `command[0]`, so that its status, signals and debugger are the program's. Throws if it cannot.
[[noreturn]] void BecomeProgram(std::vector<std::string> command);

/// Where the engine's libraries are, and the files that go with them: in a build, an installation or an export.
std::filesystem::path FindEngineFolder();

/// A bare name is looked for in PATH.
std::optional<std::filesystem::path> FindProgram(const std::filesystem::path& name);

bool IsStandardErrorTerminal();

/// What tells one state of a file from another. Times are in nanoseconds.
struct FileStamp
{
    std::uint64_t identity = 0;
    std::int64_t size = 0;
    std::int64_t modified = 0;
    /// Set by the system on every change; unlike `modified`, no tool can put it back.
    std::int64_t changed = 0;
};

/// Nothing unless it is a regular file.
std::optional<FileStamp> ReadFileStamp(const std::filesystem::path& path);

/// Makes a folder if need be, and keeps all other FolderLocks off it, in any process. A holder's death releases it.
class FolderLock
{
public:
    /// Waits its turn. Throws an Error if the folder cannot be made or written to.
    explicit FolderLock(std::filesystem::path folder);
    FolderLock(const FolderLock&) = delete;
    FolderLock& operator=(const FolderLock&) = delete;
    ~FolderLock();

    const std::filesystem::path& GetFolder() const { return _folder; }

    /// The time that a file changed now would be stamped with. It advances in steps, of up to two seconds.
    std::int64_t ReadFileClock() const;

private:
    std::filesystem::path _folder;
    int _descriptor = -1;
};

} // namespace tenon
