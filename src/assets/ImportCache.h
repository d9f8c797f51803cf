#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

namespace tenon
{

/// Thirty-two hexadecimal digits that stand for some bytes.
std::string HashContent(std::string_view bytes);

/// The bytes, and then their hash.
std::string Seal(std::string bytes);
/// Nothing if they are damaged.
std::optional<std::string> Unseal(std::string sealed);

/// What slow imports gave, kept under a project's .tenon. It never fails: whatever goes wrong is a miss.
class ImportCache
{
public:
    static constexpr std::uintmax_t DefaultCapacity = std::uintmax_t{4} << 30U;

    /// Keeps nothing unless `root` is a project's folder. Beyond `capacity` bytes, the least recently used entries go.
    explicit ImportCache(const std::filesystem::path& root, std::uintmax_t capacity = DefaultCapacity);

    bool IsOn() const { return !_folder.empty(); }

    /// An exported game keeps nothing: its models were imported when it was made.
    bool IsInExport() const { return !IsOn() && !_shaderFolder.empty(); }

    /// Where compiled shaders are; empty outside a project.
    const std::filesystem::path& GetShaderFolder() const { return _shaderFolder; }

    /// A key is a file name, made from all that decides the entry's content.
    std::optional<std::string> Find(const std::string& key) const;
    void Store(const std::string& key, std::string bytes) const;

private:
    void Trim() const;

    std::filesystem::path _folder;
    std::filesystem::path _shaderFolder;
    std::uintmax_t _capacity;
};

} // namespace tenon
