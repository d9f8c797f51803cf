#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <variant>

// Like a document's changes, each holds the state that the disk lacks and swaps it with the disk's, so the same call
// does it, undoes it and redoes it. Each throws an Error if it cannot, and then nothing has changed. Paths count from
// `root`.

namespace tenon::editor
{

struct ContentChange
{
    std::filesystem::path file;
    /// Nothing for a file that is absent.
    std::optional<std::string> bytes;
    /// A hash of what it last left there.
    std::optional<std::size_t> written{};

    /// False, with nothing done, if the file has been written since: that work must not be lost.
    bool Swap(const std::filesystem::path& root);
};

/// Of a file or a folder.
struct PlaceChange
{
    std::filesystem::path from;
    std::filesystem::path to;

    void Swap(const std::filesystem::path& root);
};

using FileChange = std::variant<ContentChange, PlaceChange>;

} // namespace tenon::editor
