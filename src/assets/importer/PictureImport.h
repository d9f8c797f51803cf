#pragma once

#include "SourceScene.h"
#include "TextureData.h"
#include "UniqueNames.h"

namespace tenon::importer
{

/// Finds the pictures that materials name, and makes new ones where a format keeps apart what Tenon keeps together.
/// A path is as Assimp gives it; an empty one is no picture.
class PictureImport
{
public:
    PictureImport(const SourceScene& source, SourceFiles& files, ImportedModel& model)
        : _source(&source), _files(&files), _model(&model)
    {
    }

    /// As it is.
    ImportedTexture Refer(const std::string& path);
    /// A bump map may hold heights, or be a normal map already.
    ImportedTexture NormalsFromBump(const std::string& path);
    ImportedTexture JoinOpacity(const std::string& colorPath, const std::string& opacityPath);
    ImportedTexture JoinMetallicRoughness(const std::string& metallicPath, const std::string& roughnessPath);
    /// Whether it can be read; if not, the model has a warning.
    bool IsSound(const std::string& path) { return Decode(path).has_value(); }

private:
    const aiTexture* FindEmbedded(const std::string& path) const;
    std::optional<TextureData> Decode(const std::string& path);
    ImportedTexture Embed(std::string_view name, std::string bytes);

    const SourceScene* _source;
    SourceFiles* _files;
    ImportedModel* _model;
    UniqueNames _names{"Picture"};
    /// By what was done, and to which paths.
    std::map<std::array<std::string, 3>, ImportedTexture> _made;
};

} // namespace tenon::importer
