#pragma once

#include "SourceFiles.h"

#include <nlohmann/json_fwd.hpp>

namespace tenon::importer
{

/// In Tenon's space, but a track's node is still the file's number for it.
struct GltfClips
{
    std::vector<ClipData> clips;
    /// By those numbers.
    std::vector<std::string> nodeNames;
    /// One for each clip that is left out.
    std::vector<std::string> warnings;
};

/// Assimp would take steps and splines for straight lines, and whole numbers for floats. `chunk` is a GLB's own buffer.
GltfClips ReadGltfClips(const nlohmann::json& gltf, std::string_view chunk, SourceFiles& files);

} // namespace tenon::importer
