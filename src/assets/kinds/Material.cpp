#include "AssetAccess.h"
#include "AssetLibrary.h"
#include "Loaders.h"
#include "MadeAsset.h"
#include "ModelAsset.h"
#include "TextureRevision.h"
#include "files/MaterialFile.h"

#include <tenon/core/Error.h>

namespace tenon
{
namespace
{

using detail::AssetAccess;
using detail::AssetKind;
using detail::AssetLibrary;
using detail::MaterialFields;

constexpr std::array Parameters{&MaterialFields::parameter0, &MaterialFields::parameter1, &MaterialFields::parameter2,
                                &MaterialFields::parameter3};

struct MaterialAsset final : Material
{
    /// Null for one made at run time, which finds its textures in the current World.
    AssetLibrary* library = nullptr;
    /// Where it came from, for warnings about its textures.
    std::string file;
    mutable MaterialData data;
    mutable std::uint64_t textureRevision = 0;
};

/// NaN gives `low`.
float Bounded(float value, float low, float high)
{
    return value > low ? std::min(value, high) : low;
}

void CopyValues(const MaterialFields& fields, MaterialData& data)
{
    data.blend = fields.blend;
    data.alphaCutoff = Bounded(fields.alphaCutoff, 0, 1);
    data.sortOrder = std::clamp(fields.sortOrder, MaterialData::LowestSortOrder, MaterialData::HighestSortOrder);
    data.unlit = fields.unlit;
    data.doubleSided = fields.doubleSided;
    data.baseColor = fields.baseColor;
    data.metallic = Bounded(fields.metallic, 0, 1);
    data.roughness = Bounded(fields.roughness, 0, 1);
    data.normalStrength = fields.normalStrength;
    data.emissiveColor = fields.emissiveColor;
    data.emissiveIntensity = Bounded(fields.emissiveIntensity, 0, 10000);
    data.displacement = fields.displacement;
    data.tessellation = Bounded(fields.tessellation, 1, 64);
    data.tiling = fields.tiling;
    data.offset = fields.offset;
    data.wrap = fields.wrap;
    data.filter = fields.filter;
    for (std::size_t i = 0; i < Parameters.size(); ++i)
        data.parameters[i] = fields.*Parameters[i];
}

/// Null for an empty reference, and for a placeholder.
template <class T>
auto FindData(const MaterialAsset& material, const AssetRef<T>& reference)
{
    using Data = std::remove_cvref_t<decltype(AssetAccess::DataOf(std::declval<T&>()))>;
    if (!reference)
        return Data();
    AssetLibrary& library = material.library ? *material.library : AssetLibrary::Of(detail::WorldState::Current());
    const auto user = [&]
    { return detail::AssetUser{{material.file}, fmt::format("the material '{}'", material.GetName())}; };
    const T& asset = static_cast<T&>(*library.Get(detail::AssetKindOf<T>, HandleOf(reference), user));
    return asset.IsPlaceholder() ? Data() : AssetAccess::DataOf(asset);
}

void FindDependencies(const MaterialAsset& material, const MaterialFields& fields, MaterialData& data)
{
    data.baseColorTexture = FindData(material, fields.baseColorTexture);
    data.metallicRoughnessTexture = FindData(material, fields.metallicRoughnessTexture);
    data.normalTexture = FindData(material, fields.normalTexture);
    data.occlusionTexture = FindData(material, fields.occlusionTexture);
    data.emissiveTexture = FindData(material, fields.emissiveTexture);
    data.heightTexture = FindData(material, fields.heightTexture);
    data.shader = FindData(material, fields.shader);
    data.placeholder = material.IsPlaceholder() || (fields.baseColorTexture && !data.baseColorTexture) ||
                       (fields.shader && !data.shader);
    // These values are often 1 only because their texture was to decide.
    if (fields.emissiveTexture && !data.emissiveTexture)
        data.emissiveIntensity = 0;
    if (fields.metallicRoughnessTexture && !data.metallicRoughnessTexture)
        data.metallic = 0;
}

std::shared_ptr<Asset> LoadMaterial(AssetLibrary& library, const detail::AssetLocation& location)
{
    auto material = std::make_shared<MaterialAsset>();
    material->library = &library;
    material->file = library.GetLocator().FullPathOf(location.file).string();
    MaterialFields& fields = AssetAccess::FieldsOf(*material);
    if (detail::KindOfFile(location.file) == AssetKind::Model)
        fields = detail::ModelAsset::Require(library, location.file).FindMaterial(location.part);
    else if (detail::KindOfFile(location.file) == AssetKind::Texture)
        throw Error("it is a picture; name it as the baseColorTexture of a .material file");
    else
        detail::MaterialFile.Load(material->file, &fields, library.GetCheck());
    return material;
}

void TakeContents(Asset& inUse, Asset& fresh)
{
    auto& material = static_cast<MaterialAsset&>(inUse);
    auto& loaded = static_cast<MaterialAsset&>(fresh);
    material.library = loaded.library;
    material.file = loaded.file;
    AssetAccess::FieldsOf(material) = AssetAccess::FieldsOf(loaded);
}

bool HasParameter(const Material& material, int index)
{
    const bool has = index >= 0 && index < Material::ParameterCount;
    if (!has)
        Log::Error("the material '{}' has no parameter {}: they go from 0 to {}", material.GetName(), index,
                   Material::ParameterCount - 1);
    return has;
}

} // namespace

const detail::AssetLoader detail::MaterialLoader{LoadMaterial, []() -> std::shared_ptr<Asset>
                                                 { return std::make_shared<MaterialAsset>(); }, TakeContents};

const MaterialData& AssetAccess::DataOf(const Material& material)
{
    const auto& asset = static_cast<const MaterialAsset&>(material);
    if (material._hasChanged || asset.textureRevision != textureRevision)
    {
        CopyValues(material._fields, asset.data);
        FindDependencies(asset, material._fields, asset.data);
        material._hasChanged = false;
        asset.textureRevision = textureRevision;
    }
    return asset.data;
}

AssetRef<Material> Material::Create()
{
    return detail::Adopt<Material>(std::make_shared<MaterialAsset>(), "Material");
}

AssetRef<Material> Material::Clone() const
{
    const std::shared_ptr<Material> copy = std::make_shared<MaterialAsset>();
    copy->_fields = _fields;
    if (IsPlaceholder())
        AssetAccess::MarkPlaceholder(*copy);
    return detail::Adopt(copy, GetName());
}

MaterialFields& Material::Change()
{
    thread_local MaterialFields discarded;
    discarded = {};
    return detail::MayChange(*this) ? AssetAccess::FieldsOf(*this) : discarded;
}

Vec4 Material::GetParameter(int index) const
{
    return HasParameter(*this, index) ? _fields.*Parameters[static_cast<std::size_t>(index)] : Vec4();
}

bool Material::SetParameter(int index, const Vec4& value)
{
    if (!HasParameter(*this, index) || !detail::MayChange(*this))
        return false;
    Change().*Parameters[static_cast<std::size_t>(index)] = value;
    return true;
}

} // namespace tenon
