#include "SpriteDraws.h"

#include "AssetAccess.h"

namespace tenon
{

void SpriteLook::Reflect(TypeBuilder<SpriteLook>& type)
{
    type.Field("material", &SpriteLook::material).Tooltip("Takes the place of texture, blend and lit");
    type.Field("texture", &SpriteLook::texture);
    type.Field("blend", &SpriteLook::blend);
    type.Field("lit", &SpriteLook::lit).Tooltip("Shaded like level ground, with its shadows");
    type.Field("brightness", &SpriteLook::brightness).Range(0, 1000).Tooltip("Above 1 they glow");
    type.Field("sheetColumns", &SpriteLook::sheetColumns).Range(1, 256).Tooltip("If the texture is a sheet of cells");
    type.Field("sheetRows", &SpriteLook::sheetRows).Range(1, 256);
}

namespace detail
{
namespace
{

std::uint32_t SheetSide(int cells)
{
    return static_cast<std::uint32_t>(std::clamp(cells, 1, 256));
}

const MaterialData& PlainSpriteMaterial()
{
    static const MaterialData plain = []
    {
        MaterialData material;
        material.roughness = 1;
        material.wrap = TextureWrap::Clamp;
        return material;
    }();
    return plain;
}

} // namespace

SharedTexture FindSpriteTexture(const SpriteLook& look, const Component& user)
{
    if (const Material* material = UseAsset(look.material, user))
        return AssetAccess::DataOf(*material).baseColorTexture;
    const Texture* texture = UseAsset(look.texture, user);
    return texture != nullptr && !texture->IsPlaceholder() ? AssetAccess::DataOf(*texture) : nullptr;
}

SpriteDraw DescribeSprites(const SpriteLook& look, const Component& user, const ViewContext& view,
                           MaterialOverrides overrides)
{
    const Material* material = UseAsset(look.material, user);
    const bool hasMaterial = material != nullptr && !material->IsPlaceholder();
    if (!hasMaterial)
    {
        overrides.blend = overrides.blend.value_or(look.blend);
        overrides.unlit = overrides.unlit.value_or(!look.lit);
        if (const Texture* texture = UseAsset(look.texture, user); texture != nullptr && !overrides.baseColorTexture)
            overrides.baseColorTexture = AssetAccess::DataOf(*texture);
    }
    SpriteDraw draw;
    draw.material = view.materials.Add(hasMaterial ? AssetAccess::DataOf(*material) : PlainSpriteMaterial(), overrides,
                                       view.GetTarget());
    draw.brightness = Within(look.brightness, 0);
    draw.sheetColumns = SheetSide(look.sheetColumns);
    draw.sheetRows = SheetSide(look.sheetRows);
    return draw;
}

std::uint32_t FrameCountOf(const SpriteLook& look)
{
    return SheetSide(look.sheetColumns) * SheetSide(look.sheetRows);
}

void QueueSprites(SpriteDraw draw, const Vec3& center, const ViewContext& view)
{
    const std::uint32_t blendingOrder = BlendingOrderOf(draw.material, center, view);
    if (IsBlended(BlendOf(draw, view)))
        view.queue.Add(Stage::Blended, blendingOrder, std::move(draw));
    else
        view.queue.Add(Stage::Opaque, DrawQueue::NearToFar(1, view.DepthOf(center)), std::move(draw));
}

void SpriteSorter::Sort(std::span<Sprite> sprites, const Matrix3x4& world, const ViewContext& view)
{
    const Vec3 depthAxis = (view.request.view.view * world).rows[2].Xyz();
    _sorter.Clear();
    for (const Sprite& sprite : sprites)
        _sorter.Add(~RankOf(Vec3::Dot(depthAxis, sprite.position)));
    _sorter.Sort();
    _unsorted.assign(sprites.begin(), sprites.end());
    for (std::size_t place = 0; place < sprites.size(); ++place)
        sprites[place] = _unsorted[_sorter.GetNumber(place)];
}

} // namespace detail
} // namespace tenon
