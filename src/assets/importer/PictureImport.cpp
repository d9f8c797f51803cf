#include "PictureImport.h"

#include "PictureMath.h"
#include "files/Pictures.h"

#include <tenon/core/Error.h>

namespace tenon::importer
{
namespace
{

std::string StemOf(const std::string& path)
{
    return std::filesystem::path(path.substr(path.find_last_of("/\\") + 1)).stem().string();
}

std::string_view BytesOf(const aiTexture& embedded)
{
    return {reinterpret_cast<const char*>(embedded.pcData), embedded.mWidth};
}

} // namespace

const aiTexture* PictureImport::FindEmbedded(const std::string& path) const
{
    const aiTexture* embedded = _source->Get().GetEmbeddedTexture(path.c_str());
    return embedded != nullptr && embedded->mHeight == 0 && embedded->mWidth > 0 ? embedded : nullptr;
}

ImportedTexture PictureImport::Embed(std::string_view name, std::string bytes)
{
    _model->pictures.push_back({_names.Take(name), std::move(bytes)});
    return {_model->pictures.back().name, true};
}

std::optional<TextureData> PictureImport::Decode(const std::string& path)
{
    if (path.empty())
        return std::nullopt;
    try
    {
        if (const aiTexture* embedded = FindEmbedded(path))
            return DecodePicture(BytesOf(*embedded));
        if (const std::string* bytes = _files->Find(path))
            return DecodePicture(*bytes);
        throw Error("it is missing");
    }
    catch (const Error& cause)
    {
        const std::string warning = "the texture '" + path + "' is left out: " + cause.what();
        if (std::ranges::count(_model->warnings, warning) == 0)
            _model->warnings.push_back(warning);
        return std::nullopt;
    }
}

ImportedTexture PictureImport::Refer(const std::string& path)
{
    const aiTexture* embedded = path.empty() ? nullptr : FindEmbedded(path);
    if (embedded == nullptr)
        return {path, false};
    const auto [entry, isNew] = _made.try_emplace({"copy", path, ""});
    if (isNew)
        entry->second = Embed(StemOf(embedded->mFilename.C_Str()), std::string(BytesOf(*embedded)));
    return entry->second;
}

ImportedTexture PictureImport::NormalsFromBump(const std::string& path)
{
    const auto [entry, isNew] = _made.try_emplace({"bump", path, ""});
    if (const std::optional<TextureData> bump = isNew ? Decode(path) : std::nullopt)
        entry->second = LooksLikeNormals(*bump)
                            ? Refer(path)
                            : Embed(StemOf(path) + ".normals", EncodeTga(NormalsFromHeights(*bump)));
    return entry->second;
}

ImportedTexture PictureImport::JoinOpacity(const std::string& colorPath, const std::string& opacityPath)
{
    if (opacityPath.empty() || opacityPath == colorPath)
        return Refer(colorPath);
    const auto [entry, isNew] = _made.try_emplace({"opacity", colorPath, opacityPath});
    if (!isNew)
        return entry->second;
    const std::optional<TextureData> opacity = Decode(opacityPath);
    return entry->second =
               opacity ? Embed(StemOf(opacityPath) + ".color", EncodeTga(WithOpacity(Decode(colorPath), *opacity)))
                       : Refer(colorPath);
}

ImportedTexture PictureImport::JoinMetallicRoughness(const std::string& metallicPath, const std::string& roughnessPath)
{
    if (metallicPath == roughnessPath)
        return Refer(metallicPath);
    const auto [entry, isNew] = _made.try_emplace({"metal", metallicPath, roughnessPath});
    if (!isNew)
        return entry->second;
    const std::optional<TextureData> metallic = Decode(metallicPath);
    const std::optional<TextureData> roughness = Decode(roughnessPath);
    if (metallic || roughness)
        entry->second = Embed(StemOf(metallic ? metallicPath : roughnessPath) + ".packed",
                              EncodeTga(PackMetallicRoughness(metallic, roughness)));
    return entry->second;
}

} // namespace tenon::importer
