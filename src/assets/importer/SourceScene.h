#pragma once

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

/// A model as Assimp reads it, in triangles, and how its space relates to Tenon's.
class SourceScene
{
public:
    /// Throws an Error that gives the cause.
    SourceScene(const std::filesystem::path& file, SourceFiles& files);

    const aiScene& Get() const { return *_scene; }
    Format GetFormat() const { return _format; }
    bool IsFromBlender() const;

    /// For points: from the file's axes and units to Tenon's.
    const Matrix3x4& GetConversion() const { return _conversion; }
    /// A transform within the file's space, as the same one within Tenon's.
    Matrix3x4 Convert(const aiMatrix4x4& matrix) const;

private:
    Assimp::Importer _importer;
    const aiScene* _scene = nullptr;
    Format _format = Format::Gltf;
    Matrix3x4 _conversion;
    Matrix3x4 _reverse;
};

} // namespace tenon::importer
