#include "AssetCheck.h"

#include "BuiltinMeshes.h"
#include "Spelling.h"

#include <fmt/core.h>

namespace tenon
{

std::string CheckAsset(const std::filesystem::path& root, std::string_view kind, const std::string& path)
{
    const bool isMesh = kind == "mesh";
    if (isMesh && FindBuiltinMesh(path))
        return {};
    std::error_code unreadable;
    const bool isThere = exists(root / path, unreadable);
    if (!isMesh && kind != "material" && kind != "model")
        return isThere ? "" : fmt::format("the {} '{}' is missing", kind, path);
    if (isThere)
        return fmt::format("this Tenon reads no {} files, so a placeholder is drawn for '{}'", kind, path);
    return fmt::format("the {} '{}' is missing{}; a placeholder is drawn", kind, path,
                       isMesh ? DidYouMean(path, GetBuiltinMeshNames()) : "");
}

} // namespace tenon
