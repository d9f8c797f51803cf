#pragma once

#include "GltfClips.h"
#include "SourceFiles.h"

#include <assimp/Importer.hpp>
#include <assimp/scene.h>

namespace tenon::importer
{

enum class Format : std::uint8_t
{
    Gltf,
    Fbx,
    Obj
};

/// Assimp spells an FBX node's pivots as a chain of nodes above it, whose names hold this.
inline constexpr std::string_view PivotMark = "_$AssimpFbx$_";

/// A model as Assimp reads it, in triangles, and how its space relates to Tenon's.
class SourceScene
{
public:
    /// Throws an Error that gives the cause.
    SourceScene(const std::filesystem::path& file, SourceFiles& files);

    const aiScene& Get() const { return *_scene; }
    Format GetFormat() const { return _format; }
    bool IsFromBlender() const;
    /// Assimp has those of an FBX.
    const GltfClips& GetGltfClips() const { return _gltfClips; }

    /// For points: from the file's axes and units to Tenon's.
    const Matrix3x4& GetConversion() const { return _conversion; }
    /// A transform within the file's space, as the same one within Tenon's.
    Matrix3x4 Convert(const aiMatrix4x4& matrix) const;

private:
    Assimp::Importer _importer;
    const aiScene* _scene = nullptr;
    Format _format = Format::Gltf;
    GltfClips _gltfClips;
    Matrix3x4 _conversion;
    Matrix3x4 _reverse;
};

} // namespace tenon::importer
