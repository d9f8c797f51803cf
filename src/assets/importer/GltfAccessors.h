#pragma once

#include "SourceFiles.h"

#include <nlohmann/json_fwd.hpp>

namespace tenon::importer
{

/// Reads the lists of numbers in a glTF file.
class GltfAccessors
{
public:
    /// `chunk` is a GLB's own buffer. All three must outlive this.
    GltfAccessors(const nlohmann::json& gltf, std::string_view chunk, SourceFiles& files)
        : _gltf(&gltf), _chunk(chunk), _files(&files)
    {
    }

    /// Of an accessor whose items have `width` parts; whole numbers are taken as normalised. Throws if it is damaged.
    std::vector<Vec4> Read(std::size_t accessor, std::size_t width);

private:
    /// `count` items of `size` bytes, where `place` says that they lie.
    std::vector<std::string_view> FindItems(const nlohmann::json& place, std::size_t count, std::size_t size);
    std::string_view FindBuffer(std::size_t index);

    const nlohmann::json* _gltf;
    std::string_view _chunk;
    SourceFiles* _files;
    std::map<std::size_t, std::string> _decoded;
};

} // namespace tenon::importer
