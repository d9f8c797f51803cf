#include "Targets.h"

#include "Files.h"

#include <array>
#include <set>

namespace tenon::fuzz
{

namespace fs = std::filesystem;

std::span<const Target> GetTargets()
{
    static constexpr std::array Targets{Target{"document", &ReadDocument},
                                        Target{"upgrade", &UpgradeDocument},
                                        Target{"merge", &MergeDocuments},
                                        Target{"replay", &ReadReplay},
                                        Target{"cache", &ReadCacheEntry, &MakeCacheEntries},
                                        Target{"messages", &ReadMessage, &MakeMessages}};
    return Targets;
}

std::vector<std::string> Target::GetInputs() const
{
    std::vector<std::string> inputs = makeSeeds != nullptr ? makeSeeds() : std::vector<std::string>();
    if (const fs::path folder = fs::path(TENON_FUZZ_DIR) / "inputs" / name; exists(folder))
        for (const fs::path& file : std::set<fs::path>(fs::directory_iterator(folder), {}))
            inputs.push_back(ReadFile(file));
    return inputs;
}

std::vector<std::string> SplitFiles(std::string_view input, std::size_t count)
{
    std::vector<std::string> files;
    for (std::size_t end = 0; end != std::string_view::npos && files.size() < count; input.remove_prefix(end + 1))
    {
        end = input.find('\f');
        files.emplace_back(input.substr(0, end));
    }
    files.resize(count, files.front());
    return files;
}

} // namespace tenon::fuzz
