#include "ImportCache.h"

#include "CacheFiles.h"
#include "ExportLayout.h"
#include "Files.h"
#include "Paths.h"

#include <tenon/core/Error.h>

#include <fmt/core.h>
#include <xxhash.h>

#include <algorithm>
#include <vector>

namespace tenon
{
namespace
{

namespace fs = std::filesystem;

constexpr std::size_t HashLength = 32;

} // namespace

std::string HashContent(std::string_view bytes)
{
    const XXH128_hash_t hash = XXH3_128bits(bytes.data(), bytes.size());
    return fmt::format("{:016x}{:016x}", hash.high64, hash.low64);
}

std::string Seal(std::string bytes)
{
    bytes += HashContent(bytes);
    return bytes;
}

std::optional<std::string> Unseal(std::string sealed)
{
    const std::size_t length = sealed.size() - std::min(sealed.size(), HashLength);
    if (sealed.substr(length) != HashContent({sealed.data(), length}))
        return std::nullopt;
    sealed.resize(length);
    return sealed;
}

ImportCache::ImportCache(const fs::path& root, std::uintmax_t capacity) : _capacity(capacity)
{
    if (export_layout::IsExportedProject(root))
        _shaderFolder = root / ".." / export_layout::Shaders;
    else if (IsFile(root / "project.xml"))
    {
        _folder = root / ".tenon" / "imports";
        _shaderFolder = root / ".tenon" / "shaders";
    }
}

std::optional<std::string> ImportCache::Find(const std::string& key) const
{
    std::error_code ignored;
    if (_folder.empty() || !IsFile(_folder / key))
        return std::nullopt;
    try
    {
        std::optional<std::string> bytes = Unseal(ReadFile(_folder / key, _capacity));
        if (bytes)
            last_write_time(_folder / key, fs::file_time_type::clock::now(), ignored);
        return bytes;
    }
    catch (const Error&)
    {
        return std::nullopt;
    }
}

void ImportCache::Store(const std::string& key, std::string bytes) const
{
    if (_folder.empty())
        return;
    try
    {
        WriteCacheFile(_folder / key, Seal(std::move(bytes)));
        Trim();
    }
    catch (const std::runtime_error&) // NOLINT(bugprone-empty-catch): the import is done again next time
    {
    }
}

void ImportCache::Trim() const
{
    std::vector<std::pair<fs::file_time_type, fs::path>> entries;
    for (const fs::directory_entry& entry : fs::directory_iterator(_folder))
        if (entry.is_regular_file())
            entries.emplace_back(entry.last_write_time(), entry.path());
    std::ranges::sort(entries, std::greater());
    std::uintmax_t total = 0;
    for (const auto& [time, path] : entries)
    {
        total += file_size(path);
        if (total > _capacity)
            remove(path);
    }
}

} // namespace tenon
