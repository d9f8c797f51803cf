#pragma once

#include <string>
#include <string_view>

namespace tenon::importer
{

/// A glTF or GLB file with the same meaning, put in terms that Assimp reads correctly. Throws an Error if it is
/// malformed, or needs what Assimp would silently get wrong.
std::string RewriteGltf(std::string_view bytes);

bool IsGlb(std::string_view bytes);

} // namespace tenon::importer
