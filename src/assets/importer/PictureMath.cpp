#include "PictureMath.h"

#include "Texels.h"

#include <stb_image_write.h>

#include <algorithm>

namespace tenon::importer
{
namespace
{

/// `mix` makes a colour from one of each; the result is as large as the larger.
TextureData Combine(const TextureData* first, const TextureData* second, auto mix)
{
    const TextureData& larger =
        second == nullptr || (first != nullptr && CountTexels(*first) > CountTexels(*second)) ? *first : *second;
    TextureData result = MakeTexture(larger.width, larger.height, TexelFormat::Rgba8);
    const auto sample = [&](const TextureData* picture, std::size_t x, std::size_t y)
    {
        return picture == nullptr ? Color::White
                                  : ReadTexel(*picture, y * picture->height / result.height * picture->width +
                                                            x * picture->width / result.width);
    };
    for (std::size_t y = 0; y < result.height; ++y)
        for (std::size_t x = 0; x < result.width; ++x)
            WriteTexel(result, y * result.width + x, mix(sample(first, x, y), sample(second, x, y)));
    return result;
}

const TextureData* AddressOf(const std::optional<TextureData>& picture)
{
    return picture ? &*picture : nullptr;
}

} // namespace

bool LooksLikeNormals(const TextureData& picture)
{
    const std::size_t count = CountTexels(picture);
    std::size_t blue = 0;
    for (std::size_t i = 0; i < count; ++i)
        if (const Color color = ReadTexel(picture, i); color.b > (color.r + color.g) / 2 + 0.2f)
            ++blue;
    return blue > count / 4;
}

TextureData NormalsFromHeights(const TextureData& heights)
{
    // The formats give a bump map no depth: white stands this share of the picture's width above black.
    constexpr float Depth = 1.0f / 128;
    const std::size_t width = heights.width;
    const std::size_t height = heights.height;
    const auto heightAt = [&](std::size_t x, std::size_t y)
    { return ReadTexel(heights, y % height * width + x % width).r * Depth * static_cast<float>(width); };
    TextureData normals = MakeTexture(heights.width, heights.height, TexelFormat::Rgba8);
    for (std::size_t y = 0; y < height; ++y)
    {
        for (std::size_t x = 0; x < width; ++x)
        {
            const Vec3 normal = Vec3{heightAt(x + width - 1, y) - heightAt(x + 1, y),
                                     heightAt(x, y + 1) - heightAt(x, y + height - 1), 2}
                                    .Normalized();
            WriteTexel(normals, y * width + x, {normal.x / 2 + 0.5f, normal.y / 2 + 0.5f, normal.z / 2 + 0.5f});
        }
    }
    return normals;
}

TextureData WithOpacity(const std::optional<TextureData>& color, const TextureData& opacity)
{
    bool hasAlpha = false;
    for (std::size_t i = 0; i < CountTexels(opacity) && !hasAlpha; ++i)
        hasAlpha = ReadTexel(opacity, i).a < 1;
    return Combine(AddressOf(color), &opacity, [&](const Color& paint, const Color& mask)
                   { return Color{paint.r, paint.g, paint.b, hasAlpha ? mask.a : mask.r}; });
}

TextureData PackMetallicRoughness(const std::optional<TextureData>& metallic,
                                  const std::optional<TextureData>& roughness)
{
    return Combine(AddressOf(metallic), AddressOf(roughness),
                   [](const Color& metal, const Color& rough) { return Color{1, rough.r, metal.r}; });
}

std::string EncodeTga(const TextureData& picture)
{
    std::string bytes;
    const auto append = [](void* text, void* more, int count)
    { static_cast<std::string*>(text)->append(static_cast<const char*>(more), static_cast<std::size_t>(count)); };
    stbi_write_tga_to_func(append, &bytes, static_cast<int>(picture.width), static_cast<int>(picture.height), 4,
                           picture.texels.data());
    return bytes;
}

} // namespace tenon::importer
