#include "AssetLibrary.h"
#include "Files.h"
#include "FontData.h"
#include "Loaders.h"

#include <freetype/freetype.h>

namespace tenon
{
namespace
{

struct FontAsset final : Font
{
    std::shared_ptr<const std::string> bytes;
};

bool HasOutlines(const std::string& bytes)
{
    FT_Library library = nullptr;
    if (FT_Init_FreeType(&library) != 0)
        return false;
    // It frees its faces too.
    const std::unique_ptr<FT_LibraryRec_, decltype(&FT_Done_FreeType)> owner(library, FT_Done_FreeType);
    FT_Face face = nullptr;
    return FT_New_Memory_Face(library, reinterpret_cast<const FT_Byte*>(bytes.data()), std::ssize(bytes), 0, &face) ==
               0 &&
           FT_IS_SCALABLE(face) && FT_IS_SFNT(face);
}

std::shared_ptr<Asset> LoadFont(detail::AssetLibrary& library, const detail::AssetLocation& location)
{
    auto font = std::make_shared<FontAsset>();
    font->bytes = std::make_shared<std::string>(ReadFile(library.GetLocator().FullPathOf(location.file)));
    if (!HasOutlines(*font->bytes))
        throw Error("it is not a TrueType or OpenType font with outlines");
    return font;
}

std::shared_ptr<Asset> MakeFontPlaceholder()
{
    return std::make_shared<FontAsset>();
}

} // namespace

const detail::AssetLoader detail::FontLoader{LoadFont, MakeFontPlaceholder, TakeMember<FontAsset, &FontAsset::bytes>};

const std::shared_ptr<const std::string>& detail::BytesOf(const Font& font)
{
    return static_cast<const FontAsset&>(font).bytes;
}

} // namespace tenon
