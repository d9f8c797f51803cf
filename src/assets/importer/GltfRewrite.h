#pragma once

#include "GltfClips.h"

namespace tenon::importer
{

/// A glTF or GLB file with the same meaning, put in terms that Assimp reads correctly. Throws an Error if it is
/// malformed, or needs what Assimp would silently get wrong. Its animations are taken out, into `clips`.
std::string RewriteGltf(std::string_view bytes, SourceFiles& files, GltfClips& clips);

bool IsGlb(std::string_view bytes);

} // namespace tenon::importer
