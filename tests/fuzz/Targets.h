#pragma once

#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace tenon::fuzz
{

/// One of Tenon's readers. It may refuse any input, but must not crash or break a promise.
struct Target
{
    std::string_view name;
    /// Returns whether the reader took the input. Throws a BrokenPromise.
    bool (*run)(std::string_view input);
    /// For a binary format: sound inputs from today's writer.
    std::vector<std::string> (*makeSeeds)() = nullptr;

    /// Those, and the files in tests/fuzz/inputs/NAME.
    std::vector<std::string> GetInputs() const;
};

std::span<const Target> GetTargets();

struct BrokenPromise : std::logic_error
{
    using logic_error::logic_error;
};

inline void Promise(bool isKept, std::string_view promise, std::string_view evidence = {})
{
    if (!isKept)
        throw BrokenPromise(std::string(promise).append("\n").append(evidence));
}

/// One input stands for several files, with a form feed between each two. Missing ones are copies of the first.
std::vector<std::string> SplitFiles(std::string_view input, std::size_t count);

bool ReadDocument(std::string_view input);
bool UpgradeDocument(std::string_view input);
bool MergeDocuments(std::string_view input);
bool ReadReplay(std::string_view input);
bool ReadCacheEntry(std::string_view input);
std::vector<std::string> MakeCacheEntries();
bool ReadMessage(std::string_view input);
std::vector<std::string> MakeMessages();

} // namespace tenon::fuzz
