#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

namespace tenon
{

/// Thirty-two hexadecimal digits that stand for some bytes.
std::string HashContent(std::string_view bytes);

/// What slow imports gave, kept under a project's .tenon. It never fails: whatever goes wrong is a miss.
class ImportCache
{
public:
    static constexpr std::uintmax_t DefaultCapacity = std::uintmax_t{4} << 30U;

    /// Keeps nothing unless `root` is a project's folder. Beyond `capacity` bytes, the least recently used entries go.
    explicit ImportCache(const std::filesystem::path& root, std::uintmax_t capacity = DefaultCapacity);

    bool IsOn() const { return !_folder.empty(); }

    /// For a tool that keeps its own results; empty outside a project.
    std::filesystem::path GetSiblingFolder(std::string_view name) const
    {
        return IsOn() ? _folder.parent_path() / name : _folder;
    }

    /// A key is a file name, made from all that decides the entry's content.
    std::optional<std::string> Find(const std::string& key) const;
    void Store(const std::string& key, std::string bytes) const;

private:
    void Trim() const;

    std::filesystem::path _folder;
    std::uintmax_t _capacity;
};

} // namespace tenon
