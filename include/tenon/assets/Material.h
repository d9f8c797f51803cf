#pragma once

#include <tenon/assets/Asset.h>
#include <tenon/assets/SurfaceModes.h>
#include <tenon/core/Color.h>

namespace tenon
{

template <class T>
class TypeBuilder;

namespace detail
{

/// What a material file holds.
struct MaterialFields
{
    static void Reflect(TypeBuilder<MaterialFields>& type);

    BlendMode blend = BlendMode::Opaque;
    float alphaCutoff = 0.5f;
    int sortOrder = 0;
    bool unlit = false;
    bool doubleSided = false;
    Color baseColor;
    AssetRef<Texture> baseColorTexture;
    float metallic = 0;
    float roughness = 0.6f;
    AssetRef<Texture> metallicRoughnessTexture;
    AssetRef<Texture> normalTexture;
    float normalStrength = 1;
    AssetRef<Texture> occlusionTexture;
    Color emissiveColor = Color::Black;
    float emissiveIntensity = 1;
    AssetRef<Texture> emissiveTexture;
    AssetRef<Texture> heightTexture;
    float displacement = 0.1f;
    float tessellation = 16;
    Vec2 tiling = Vec2::One;
    Vec2 offset;
    TextureWrap wrap = TextureWrap::Repeat;
    TextureFilter filter = TextureFilter::Smooth;
    AssetRef<Shader> shader;
    Vec4 parameter0;
    Vec4 parameter1;
    Vec4 parameter2;
    Vec4 parameter3;
};

} // namespace detail

/// A metallic-roughness surface, as in glTF. A texture multiplies the value that it goes with.
class Material : public Asset
{
public:
    static constexpr int ParameterCount = 4;

    static AssetRef<Material> Create();
    /// The copy shares its textures and shader.
    AssetRef<Material> Clone() const;

    BlendMode GetBlendMode() const { return _fields.blend; }
    void SetBlendMode(BlendMode value) { Change().blend = value; }
    /// For BlendMode::Cutout.
    float GetAlphaCutoff() const { return _fields.alphaCutoff; }
    void SetAlphaCutoff(float value) { Change().alphaCutoff = value; }
    /// Among blended things a lower one is drawn first, whatever the distance. From -8 to 7; any other counts as the
    /// nearer of those.
    int GetSortOrder() const { return _fields.sortOrder; }
    void SetSortOrder(int value) { Change().sortOrder = value; }
    bool IsUnlit() const { return _fields.unlit; }
    void SetUnlit(bool value) { Change().unlit = value; }
    bool IsDoubleSided() const { return _fields.doubleSided; }
    void SetDoubleSided(bool value) { Change().doubleSided = value; }

    const Color& GetBaseColor() const { return _fields.baseColor; }
    void SetBaseColor(const Color& color) { Change().baseColor = color; }
    /// For a sky, a panorama or a cube.
    const AssetRef<Texture>& GetBaseColorTexture() const { return _fields.baseColorTexture; }
    void SetBaseColorTexture(const AssetRef<Texture>& texture) { Change().baseColorTexture = texture; }
    float GetMetallic() const { return _fields.metallic; }
    void SetMetallic(float value) { Change().metallic = value; }
    float GetRoughness() const { return _fields.roughness; }
    void SetRoughness(float value) { Change().roughness = value; }
    /// Green scales roughness, and blue metallic.
    const AssetRef<Texture>& GetMetallicRoughnessTexture() const { return _fields.metallicRoughnessTexture; }
    void SetMetallicRoughnessTexture(const AssetRef<Texture>& texture) { Change().metallicRoughnessTexture = texture; }
    /// Green is up.
    const AssetRef<Texture>& GetNormalTexture() const { return _fields.normalTexture; }
    void SetNormalTexture(const AssetRef<Texture>& texture) { Change().normalTexture = texture; }
    float GetNormalStrength() const { return _fields.normalStrength; }
    void SetNormalStrength(float value) { Change().normalStrength = value; }
    /// Red dims the light from the sky.
    const AssetRef<Texture>& GetOcclusionTexture() const { return _fields.occlusionTexture; }
    void SetOcclusionTexture(const AssetRef<Texture>& texture) { Change().occlusionTexture = texture; }

    const Color& GetEmissiveColor() const { return _fields.emissiveColor; }
    void SetEmissiveColor(const Color& color) { Change().emissiveColor = color; }
    float GetEmissiveIntensity() const { return _fields.emissiveIntensity; }
    void SetEmissiveIntensity(float value) { Change().emissiveIntensity = value; }
    /// Multiplies the emissive colour, which must not be left black.
    const AssetRef<Texture>& GetEmissiveTexture() const { return _fields.emissiveTexture; }
    void SetEmissiveTexture(const AssetRef<Texture>& texture) { Change().emissiveTexture = texture; }

    /// In a Tessellation pass, red moves the surface along its normal by up to `displacement` metres.
    const AssetRef<Texture>& GetHeightTexture() const { return _fields.heightTexture; }
    void SetHeightTexture(const AssetRef<Texture>& texture) { Change().heightTexture = texture; }
    float GetDisplacement() const { return _fields.displacement; }
    void SetDisplacement(float value) { Change().displacement = value; }
    /// The most pieces that an edge is cut into.
    float GetTessellation() const { return _fields.tessellation; }
    void SetTessellation(float value) { Change().tessellation = value; }

    /// Every texture is read at uv * tiling + offset.
    const Vec2& GetTiling() const { return _fields.tiling; }
    void SetTiling(const Vec2& value) { Change().tiling = value; }
    const Vec2& GetOffset() const { return _fields.offset; }
    void SetOffset(const Vec2& value) { Change().offset = value; }
    TextureWrap GetWrap() const { return _fields.wrap; }
    void SetWrap(TextureWrap value) { Change().wrap = value; }
    TextureFilter GetFilter() const { return _fields.filter; }
    void SetFilter(TextureFilter value) { Change().filter = value; }

    /// Empty for the engine's own.
    const AssetRef<Shader>& GetShader() const { return _fields.shader; }
    void SetShader(const AssetRef<Shader>& shader) { Change().shader = shader; }
    /// For the shader to use as it likes. An index that it does not have is refused.
    Vec4 GetParameter(int index) const;
    bool SetParameter(int index, const Vec4& value);

protected:
    Material() = default;

private:
    friend struct detail::AssetAccess;

    /// If the change is refused, fields that nobody reads.
    detail::MaterialFields& Change();

    detail::MaterialFields _fields;
    mutable bool _hasChanged = true;
};

} // namespace tenon
