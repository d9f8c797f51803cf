#include "AssetAccess.h"
#include "EditableTexels.h"
#include "Loaders.h"
#include "MadeAsset.h"
#include "Texels.h"
#include "TextureRevision.h"
#include "files/TextureFile.h"

#include <tenon/core/Error.h>
#include <tenon/core/FunctionRef.h>
#include <tenon/core/Log.h>

#include <optional>

namespace tenon
{
namespace
{

struct TextureAsset final : Texture
{
    explicit TextureAsset(SharedTexture texture) : texels(std::move(texture)) {}

    TextureData& Edit()
    {
        if (texels.IsShared())
            ++detail::textureRevision;
        return texels.Edit();
    }

    detail::EditableTexels texels;
};

const TextureData& Peek(const Texture& texture)
{
    return static_cast<const TextureAsset&>(texture).texels.Peek();
}

AssetRef<Texture> Make(FunctionRef<TextureData()> make)
{
    try
    {
        return detail::Adopt<Texture>(std::make_shared<TextureAsset>(std::make_shared<TextureData>(make())), "Texture");
    }
    catch (const Error& error)
    {
        Log::Error("cannot create a texture: {}", error.what());
        return {};
    }
}

TextureData MakeFilled(int width, int height, TexelFormat format, const Color& fill)
{
    TextureData texture = MakeTexture(width, height, format);
    for (std::size_t i = 0, count = CountTexels(texture); i < count; ++i)
        WriteTexel(texture, i, fill);
    return texture;
}

bool HasPixels(const Texture& texture)
{
    if (texture.IsTarget())
        Log::Error("the texture '{}' is a target, whose pixels can be neither read nor set", texture.GetName());
    return !texture.IsTarget();
}

std::optional<std::size_t> FindPixel(const Texture& texture, int x, int y)
{
    if (!HasPixels(texture))
        return std::nullopt;
    const int rows = texture.GetHeight() * (texture.IsCube() ? 6 : 1);
    if (x >= 0 && y >= 0 && x < texture.GetWidth() && y < rows)
        return static_cast<std::size_t>(y) * Peek(texture).width + static_cast<std::size_t>(x);
    Log::Error("the texture '{}' has no pixel at ({}, {}): it is {}x{}", texture.GetName(), x, y, texture.GetWidth(),
               rows);
    return std::nullopt;
}

std::shared_ptr<Asset> MakeChequer()
{
    constexpr std::size_t Side = 64;
    TextureData chequer = MakeTexture(Side, Side, TexelFormat::Rgba8);
    for (std::size_t i = 0; i < Side * Side; ++i)
        WriteTexel(chequer, i, (i % Side < Side / 2) == (i / Side < Side / 2) ? Color::White : Color{0.8f, 0.8f, 0.8f});
    return std::make_shared<TextureAsset>(std::make_shared<TextureData>(std::move(chequer)));
}

std::shared_ptr<Asset> LoadTexture(detail::AssetLibrary& library, const detail::AssetLocation& location)
{
    return std::make_shared<TextureAsset>(detail::ReadTexture(library, location));
}

} // namespace

constinit std::atomic<std::uint64_t> detail::textureRevision = 0;

const detail::AssetLoader detail::TextureLoader{LoadTexture, MakeChequer,
                                                TakeMember<TextureAsset, &TextureAsset::texels>};

const SharedTexture& detail::AssetAccess::DataOf(const Texture& texture)
{
    return static_cast<const TextureAsset&>(texture).texels.Share();
}

AssetRef<Texture> Texture::Create(int width, int height, const Color& fill)
{
    return Make([&] { return MakeFilled(width, height, TexelFormat::Rgba8, fill); });
}

AssetRef<Texture> Texture::CreateHdr(int width, int height, const Color& fill)
{
    return Make([&] { return MakeFilled(width, height, TexelFormat::Rgba16F, fill); });
}

AssetRef<Texture> Texture::CreateTarget(int width, int height)
{
    return Make([&] { return MakeTarget(width, height); });
}

AssetRef<Texture> Texture::Clone() const
{
    return detail::Adopt<Texture>(std::make_shared<TextureAsset>(std::make_shared<TextureData>(Peek(*this))),
                                  GetName());
}

int Texture::GetWidth() const
{
    return static_cast<int>(Peek(*this).width);
}

int Texture::GetHeight() const
{
    return static_cast<int>(Peek(*this).height);
}

bool Texture::IsCube() const
{
    return Peek(*this).isCube;
}

bool Texture::IsTarget() const
{
    return Peek(*this).isTarget;
}

bool Texture::IsHdr() const
{
    return Peek(*this).format == TexelFormat::Rgba16F;
}

Color Texture::GetPixel(int x, int y) const
{
    const std::optional<std::size_t> index = FindPixel(*this, x, y);
    return index ? ReadTexel(Peek(*this), *index) : Color{0, 0, 0, 0};
}

bool Texture::SetPixel(int x, int y, const Color& color)
{
    const std::optional<std::size_t> index = detail::MayChange(*this) ? FindPixel(*this, x, y) : std::nullopt;
    if (index)
        WriteTexel(static_cast<TextureAsset*>(this)->Edit(), *index, color);
    return index.has_value();
}

std::vector<Color> Texture::GetPixels() const
{
    std::vector<Color> pixels(HasPixels(*this) ? CountTexels(Peek(*this)) : 0);
    for (std::size_t i = 0; i < pixels.size(); ++i)
        pixels[i] = ReadTexel(Peek(*this), i);
    return pixels;
}

bool Texture::SetPixels(std::span<const Color> pixels)
{
    if (!HasPixels(*this) || !detail::MayChange(*this))
        return false;
    if (const std::size_t count = CountTexels(Peek(*this)); pixels.size() != count)
    {
        Log::Error("cannot change the texture '{}': it has {} pixels, and {} were given", GetName(), count,
                   pixels.size());
        return false;
    }
    TextureData& texture = static_cast<TextureAsset*>(this)->Edit();
    for (std::size_t i = 0; i < pixels.size(); ++i)
        WriteTexel(texture, i, pixels[i]);
    return true;
}

} // namespace tenon
