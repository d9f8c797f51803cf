#pragma once

#include "TempFolder.h"

#include <nlohmann/json.hpp>

namespace tenon::test
{

using Json = nlohmann::json;

/// Starts as the node "Sail", whose mesh "Cloth" is one triangle that faces +Z: (0, 0, 0), (2, 0, 0) and (0, 1, 0),
/// upright in its texture. Its material is "Canvas".
class GltfFile
{
public:
    GltfFile();

    /// These return the new item's index.
    std::size_t AddView(std::string_view bytes);
    std::size_t AddFloats(const std::string& type, const std::vector<float>& values);
    std::size_t AddAccessor(const std::string& type, int componentType, std::size_t count, std::string_view bytes);
    std::size_t AddTexture(const Json& image);
    /// To the last clip if that has the name, and else to a new one. Returns the sampler.
    Json& AddTrack(const std::string& clip, int node, const std::string& path, const std::vector<float>& times,
                   const std::vector<float>& values);

    Json& Attributes() { return json["meshes"][0]["primitives"][0]["attributes"]; }
    Json& Material() { return json["materials"][0]; }

    /// With `data.bin` beside it, unless its name ends in .glb.
    void Write(const TempFolder& folder, const std::filesystem::path& name) const;

    Json json;
    std::string buffer;
};

} // namespace tenon::test
