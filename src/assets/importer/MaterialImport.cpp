#include "MaterialImport.h"

#include <assimp/GltfMaterial.h>
#include <assimp/ObjMaterial.h>

namespace tenon::importer
{
namespace
{

class MaterialImport
{
public:
    MaterialImport(const SourceScene& source, const aiMaterial& material, PictureImport& pictures)
        : _source(&source), _material(&material), _pictures(&pictures)
    {
    }

    ConvertedMaterial Convert()
    {
        // All of a material's textures share one mapping: that of the first to be found here.
        _mainSlot = FindSlot({aiTextureType_DIFFUSE, aiTextureType_BASE_COLOR, aiTextureType_NORMALS,
                              aiTextureType_EMISSIVE, aiTextureType_UNKNOWN, aiTextureType_LIGHTMAP});
        ReadSampling();
        if (_source->GetFormat() == Format::Gltf)
            ReadGltf();
        // Assimp's grey stand-in would dim vertex colours; Tenon's defaults do not.
        else if (_material->GetName() != aiString(AI_DEFAULT_MATERIAL_NAME) || _mainSlot != aiTextureType_NONE)
            ReadPhong();
        return std::move(_result);
    }

private:
    template <class Value>
    Value Read(Value value, const char* key, unsigned slot, unsigned index) const
    {
        _material->Get(key, slot, index, value);
        return value;
    }

    /// Never negative, and `fallback` if it is absent or not finite.
    float Amount(float fallback, const char* key, unsigned slot, unsigned index) const
    {
        const float value = Read(fallback, key, slot, index);
        return std::isfinite(value) && value >= 0 ? value : fallback;
    }

    Vec3 ReadRgb(float fallback, const char* key, unsigned slot, unsigned index) const
    {
        const aiColor3D color = Read(aiColor3D(fallback), key, slot, index);
        const bool isSound = std::isfinite(color.r + color.g + color.b);
        return isSound ? Vec3::Max({color.r, color.g, color.b}, Vec3::Zero) : Vec3::One * fallback;
    }

    aiTextureType FindSlot(std::initializer_list<aiTextureType> slots) const
    {
        const auto* found =
            std::ranges::find_if(slots, [&](aiTextureType slot) { return _material->GetTextureCount(slot) > 0; });
        return found != slots.end() ? *found : aiTextureType_NONE;
    }

    std::string PathOf(std::initializer_list<aiTextureType> slots) const
    {
        const aiTextureType slot = FindSlot(slots);
        const bool fitsMapping = Read(0, AI_MATKEY_UVWSRC(slot, 0)) == static_cast<int>(_result.recipe.uvSet);
        return slot != aiTextureType_NONE && fitsMapping ? Read(aiString(), AI_MATKEY_TEXTURE(slot, 0)).C_Str() : "";
    }

    /// OBJ's colours are taken as a colour picker shows them; those of the others are amounts of light.
    Color ToColor(const Vec3& rgb, float alpha) const
    {
        const Vec3 unit = Vec3::Min(rgb, Vec3::One);
        if (_source->GetFormat() == Format::Obj || unit == Vec3::One)
            return {unit.x, unit.y, unit.z, alpha};
        return Color::FromLinear(unit, alpha);
    }

    void SetEmission(const Vec3& rgb)
    {
        ImportedMaterial::Values& values = _result.material.values;
        values.emissiveIntensity = std::max({1.0f, rgb.x, rgb.y, rgb.z});
        values.emissiveColor = ToColor(rgb / values.emissiveIntensity, 1);
    }

    void ReadSampling()
    {
        constexpr int GltfNearest = 9728;
        ImportedMaterial::Values& values = _result.material.values;
        _result.recipe.uvSet = static_cast<unsigned>(Read(0, AI_MATKEY_UVWSRC(_mainSlot, 0)));
        const int across = Read(0, AI_MATKEY_MAPPINGMODE_U(_mainSlot, 0));
        const int down = Read(0, AI_MATKEY_MAPPINGMODE_V(_mainSlot, 0));
        if (across == aiTextureMapMode_Mirror || down == aiTextureMapMode_Mirror)
            values.wrap = TextureWrap::Mirror;
        else if (across == aiTextureMapMode_Clamp && down == aiTextureMapMode_Clamp)
            values.wrap = TextureWrap::Clamp;
        if (Read(0, AI_MATKEY_GLTF_MAPPINGFILTER_MAG(_mainSlot, 0)) == GltfNearest)
            values.filter = TextureFilter::Nearest;

        // Assimp counts v from the bottom, and for glTF has moved the offset to turn about the centre.
        const aiUVTransform transform = Read(aiUVTransform(), AI_MATKEY_UVTRANSFORM(_mainSlot, 0));
        const float angle = _source->GetFormat() == Format::Gltf ? -transform.mRotation : 0;
        const float cosine = std::cos(angle);
        const float sine = std::sin(angle);
        const Vec2 scale{transform.mScaling.x, transform.mScaling.y};
        const Vec2 offset{transform.mTranslation.x - scale.x / 2 * (sine - cosine + 1),
                          scale.y / 2 * (sine + cosine - 1) + 1 - scale.y - transform.mTranslation.y};
        if (!std::isfinite(offset.x + offset.y))
            return;
        if (angle != 0)
        {
            _result.recipe.uvTransform = Matrix3x4{{Vec4{cosine * scale.x, sine * scale.y, 0, offset.x},
                                                    Vec4{-sine * scale.x, cosine * scale.y, 0, offset.y}, Vec4{}}};
            return;
        }
        values.tiling = scale;
        values.offset = offset;
    }

    void ReadGltf()
    {
        ImportedMaterial& material = _result.material;
        ImportedMaterial::Values& values = material.values;
        const std::string alphaMode = Read(aiString(), AI_MATKEY_GLTF_ALPHAMODE).C_Str();
        if (alphaMode == "MASK" || alphaMode == "BLEND")
            values.blend = alphaMode == "MASK" ? BlendMode::Cutout : BlendMode::Transparent;
        const float alpha = Mathf::Clamp01(Read(aiColor4D(1), AI_MATKEY_COLOR_DIFFUSE).a);
        values.baseColor = ToColor(ReadRgb(1, AI_MATKEY_COLOR_DIFFUSE), values.blend == BlendMode::Opaque ? 1 : alpha);
        values.alphaCutoff = Amount(0.5f, AI_MATKEY_GLTF_ALPHACUTOFF);
        values.unlit = Read(0, AI_MATKEY_SHADING_MODEL) == aiShadingMode_Unlit;
        values.doubleSided = Read(0, AI_MATKEY_TWOSIDED) != 0;
        values.metallic = Amount(1, AI_MATKEY_METALLIC_FACTOR);
        values.roughness = Amount(1, AI_MATKEY_ROUGHNESS_FACTOR);
        values.normalStrength = Read(1.0f, AI_MATKEY_GLTF_TEXTURE_SCALE(aiTextureType_NORMALS, 0));
        SetEmission(ReadRgb(0, AI_MATKEY_COLOR_EMISSIVE));
        material.baseColor = _pictures->Refer(PathOf({aiTextureType_DIFFUSE}));
        material.metallicRoughness = _pictures->Refer(PathOf({aiTextureType_UNKNOWN}));
        material.normal = _pictures->Refer(PathOf({aiTextureType_NORMALS}));
        material.occlusion = _pictures->Refer(PathOf({aiTextureType_LIGHTMAP}));
        material.emissive = _pictures->Refer(PathOf({aiTextureType_EMISSIVE}));
        ApproximateGltfExtensions();
    }

    void ApproximateGltfExtensions()
    {
        ImportedMaterial::Values& values = _result.material.values;
        if (const float gloss = Amount(-1, AI_MATKEY_GLOSSINESS_FACTOR); gloss >= 0)
        {
            const bool hasGlossMap = _material->GetTextureCount(aiTextureType_SPECULAR) > 0;
            values.metallic = 0;
            values.roughness = 1 - (hasGlossMap ? gloss / 2 : gloss);
        }
        // Glass keeps some opacity, or its reflections would go too.
        if (const float transmission = Amount(0, AI_MATKEY_TRANSMISSION_FACTOR); transmission > 0)
        {
            values.blend = BlendMode::Transparent;
            values.baseColor.a *= 1 - 0.7f * Mathf::Clamp01(transmission);
        }
    }

    void ReadPhong()
    {
        ImportedMaterial& material = _result.material;
        ImportedMaterial::Values& values = material.values;
        const std::string color = PathOf({aiTextureType_DIFFUSE, aiTextureType_BASE_COLOR});
        const std::string opacity = PathOf({aiTextureType_OPACITY});
        material.baseColor = _pictures->JoinOpacity(color, opacity);
        // Exporters disagree on whether the number is opacity or transparency, and none means to write the invisible.
        const float written = Amount(1, AI_MATKEY_OPACITY);
        const float alpha = written > 0 && written < 0.999f ? written : 1;
        if (alpha < 1 || !opacity.empty())
            values.blend = alpha < 1 ? BlendMode::Transparent : BlendMode::Cutout;
        // A texture takes the place of the colour, which exporters leave at a grey.
        values.baseColor = ToColor(color.empty() ? ReadRgb(0.8f, AI_MATKEY_COLOR_DIFFUSE) : Vec3::One, alpha);
        _result.recipe.usesColors = color.empty();

        material.normal = _pictures->Refer(PathOf({aiTextureType_NORMALS, aiTextureType_NORMAL_CAMERA}));
        if (material.normal.source.empty())
            material.normal = _pictures->NormalsFromBump(PathOf({aiTextureType_HEIGHT}));
        const aiTextureType bump = FindSlot({aiTextureType_NORMALS, aiTextureType_HEIGHT});
        if (const float strength = Amount(Amount(1, AI_MATKEY_BUMPSCALING), AI_MATKEY_OBJ_BUMPMULT(bump, 0));
            strength > 0)
            values.normalStrength = strength;
        material.height = _pictures->Refer(PathOf({aiTextureType_DISPLACEMENT}));
        material.occlusion = _pictures->Refer(PathOf({aiTextureType_AMBIENT_OCCLUSION}));
        material.emissive = _pictures->Refer(PathOf({aiTextureType_EMISSIVE, aiTextureType_EMISSION_COLOR}));
        SetEmission(material.emissive.source.empty() ? ReadRgb(0, AI_MATKEY_COLOR_EMISSIVE) : Vec3::One);
        ReadShine();
    }

    /// The exponent is read as Blender writes it, which also gives a fair likeness of a true Phong highlight.
    void ReadShine()
    {
        ImportedMaterial::Values& values = _result.material.values;
        const bool isFbx = _source->GetFormat() == Format::Fbx;
        const float fromExponent = 1 - std::sqrt(Amount(0, AI_MATKEY_SHININESS) / (isFbx ? 100.0f : 1000.0f));
        const float stated = Amount(0, AI_MATKEY_ROUGHNESS_FACTOR);
        values.roughness = stated > 0 ? stated : std::max(fromExponent, 0.1f);
        values.metallic = Amount(0, AI_MATKEY_METALLIC_FACTOR);

        std::string metallic = PathOf({aiTextureType_METALNESS});
        std::string roughness = PathOf({aiTextureType_DIFFUSE_ROUGHNESS});
        // FBX has no place for either, so Blender borrows those of reflection and shininess.
        if (isFbx && _source->IsFromBlender())
        {
            values.metallic = Amount(0, AI_MATKEY_REFLECTIVITY);
            metallic = PathOf({aiTextureType_METALNESS, aiTextureType_REFLECTION});
            roughness = PathOf({aiTextureType_DIFFUSE_ROUGHNESS, aiTextureType_SHININESS});
        }
        _result.material.metallicRoughness = _pictures->JoinMetallicRoughness(metallic, roughness);
        if (_pictures->IsSound(metallic))
            values.metallic = 1;
        if (_pictures->IsSound(roughness))
            values.roughness = 1;
    }

    const SourceScene* _source;
    const aiMaterial* _material;
    PictureImport* _pictures;
    aiTextureType _mainSlot = aiTextureType_NONE;
    ConvertedMaterial _result;
};

} // namespace

ConvertedMaterial ImportMaterial(const SourceScene& source, const aiMaterial& material, PictureImport& pictures)
{
    return MaterialImport(source, material, pictures).Convert();
}

} // namespace tenon::importer
