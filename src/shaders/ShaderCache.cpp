#include "ShaderCache.h"

#include "CacheFiles.h"
#include "Files.h"
#include "Ids.h"

#include <tenon/core/Error.h>

namespace tenon
{
namespace
{

constexpr std::size_t DigestLength = 16;

std::string Digest(std::string_view bytes)
{
    return fmt::format("{:0{}x}", HashText(bytes), DigestLength);
}

} // namespace

ShaderCache::ShaderCache(const std::filesystem::path& folder, std::string_view source)
    : _file(folder.empty() ? folder : folder / (Digest(source) + ".shader"))
{
}

// A driver may crash on damaged SPIR-V, so the file begins with a digest of the rest.
SpirV ShaderCache::Read() const
{
    try
    {
        const std::string bytes = _file.empty() ? "" : ReadFile(_file);
        const std::string_view body = std::string_view(bytes).substr(std::min(DigestLength, bytes.size()));
        return bytes.starts_with(Digest(body)) ? ToWords(body) : SpirV{};
    }
    catch (const Error&)
    {
        return {};
    }
}

void ShaderCache::Write(const SpirV& words) const
{
    if (_file.empty())
        return;
    const std::string body(reinterpret_cast<const char*>(words.data()), words.size() * sizeof words[0]);
    WriteCacheFile(_file, Digest(body) + body);
}

} // namespace tenon
