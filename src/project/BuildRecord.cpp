#include "BuildRecord.h"

#include "Files.h"
#include "Ids.h"
#include "System.h"

#include <algorithm>
#include <sstream>
#include <vector>

namespace tenon
{
namespace
{

namespace fs = std::filesystem;

class Digest
{
public:
    explicit Digest(std::span<const std::string> command) : _bits(HashCommand(command)) {}

    /// Nothing if the file is missing.
    std::optional<FileStamp> Add(const std::string& path)
    {
        const std::optional<FileStamp> stamp = ReadFileStamp(path);
        if (!stamp)
            return std::nullopt;
        _bits = MixBits(MixBits(_bits + HashText(path)) + stamp->identity);
        for (const std::int64_t number : {stamp->size, stamp->modified, stamp->changed})
            _bits = MixBits(_bits + static_cast<std::uint64_t>(number));
        return stamp;
    }

    std::string ToText() const { return ToString(ObjectId{_bits}); }

private:
    std::uint64_t _bits;
};

} // namespace

std::uint64_t HashCommand(std::span<const std::string> command)
{
    std::uint64_t bits = 0;
    for (const std::string& word : command)
        bits = MixBits(bits + HashText(word));
    return bits;
}

std::optional<fs::path> FindCurrentOutput(const fs::path& record, std::span<const std::string> command)
{
    if (!ReadFileStamp(record))
        return std::nullopt;
    std::istringstream fields(ReadFile(record));
    std::string recordedDigest;
    std::string output;
    std::getline(std::getline(fields, recordedDigest, '\0'), output, '\0');

    Digest digest(command);
    if (!digest.Add(output))
        return std::nullopt;
    for (std::string input; std::getline(fields, input, '\0');)
        if (!digest.Add(input))
            return std::nullopt;
    return digest.ToText() == recordedDigest ? std::optional<fs::path>(output) : std::nullopt;
}

void WriteRecord(const fs::path& record, std::span<const std::string> command, const fs::path& output,
                 std::span<const fs::path> inputs, const FolderLock& clock, std::int64_t startTime)
{
    fs::remove_all(record);
    Digest digest(command);
    if (!digest.Add(output.string()))
        return;
    std::string paths = output.string() + '\0';
    std::vector<std::int64_t> changeTimes;
    for (const fs::path& input : inputs)
    {
        const std::optional<FileStamp> stamp = digest.Add(input.string());
        if (!stamp)
            return;
        changeTimes.push_back(stamp->changed);
        paths.append(input.string()) += '\0';
    }
    // A time still to come is from before the clock was set back, and would otherwise force a build every time.
    const std::int64_t now = clock.ReadFileClock();
    if (std::ranges::none_of(changeTimes, [&](std::int64_t time) { return time >= startTime && time <= now; }))
        WriteFileAtomically(record, digest.ToText() + '\0' + paths);
}

} // namespace tenon
