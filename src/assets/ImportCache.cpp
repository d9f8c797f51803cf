#include "ImportCache.h"

#include "Files.h"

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

/// An entry ends with the hash of all before it.
constexpr std::size_t HashLength = 32;

} // namespace

std::string HashContent(std::string_view bytes)
{
    const XXH128_hash_t hash = XXH3_128bits(bytes.data(), bytes.size());
    return fmt::format("{:016x}{:016x}", hash.high64, hash.low64);
}

ImportCache::ImportCache(const fs::path& root, std::uintmax_t capacity) : _capacity(capacity)
{
    if (std::error_code unreadable; is_regular_file(root / "project.xml", unreadable))
        _folder = root / ".tenon" / "imports";
}

std::optional<std::string> ImportCache::Find(const std::string& key) const
{
    std::error_code ignored;
    if (_folder.empty() || !is_regular_file(_folder / key, ignored))
        return std::nullopt;
    try
    {
        std::string bytes = ReadFile(_folder / key, _capacity);
        const std::size_t length = bytes.size() - std::min(bytes.size(), HashLength);
        if (bytes.substr(length) != HashContent({bytes.data(), length}))
            return std::nullopt;
        bytes.resize(length);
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
        create_directories(_folder);
        bytes += HashContent(bytes);
        WriteFileAtomically(_folder / key, bytes);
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
