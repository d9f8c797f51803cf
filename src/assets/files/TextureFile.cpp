#include "TextureFile.h"

#include "AssetLibrary.h"
#include "CubeMaps.h"
#include "Files.h"
#include "Pictures.h"
#include "Texels.h"
#include "import/ByteStream.h"
#include "kinds/ModelAsset.h"

#include <tenon/assets/Texture.h>
#include <tenon/reflect/ValueTraits.h>

#include <utility>

namespace tenon::detail
{
namespace
{

/// Anything smaller decodes in about the time that it takes to read an entry.
constexpr std::size_t SmallestCachedFile = std::size_t{128} << 10U;

template <class Stream>
void Transfer(Stream& stream, TextureData& picture)
{
    stream(picture.width, picture.height, picture.format, picture.texels);
}

std::optional<TextureData> FindCached(const ImportCache& cache, const std::string& key)
{
    const std::optional<std::string> entry = cache.Find(key);
    if (!entry)
        return std::nullopt;
    TextureData picture;
    try
    {
        ByteReader reader(*entry);
        Transfer(reader, picture);
    }
    catch (const Error&)
    {
        return std::nullopt;
    }
    const bool isSound =
        !picture.texels.empty() && picture.format <= TexelFormat::R32F &&
        std::cmp_less_equal(std::max(picture.width, picture.height), Texture::MaxSize) &&
        picture.texels.size() == std::size_t{picture.width} * picture.height * BytesPerTexel(picture.format);
    return isSound ? std::optional(std::move(picture)) : std::nullopt;
}

TextureData DecodeThroughCache(const ImportCache& cache, const std::string& hash, std::string_view bytes)
{
    if (bytes.size() < SmallestCachedFile)
        return DecodePicture(bytes);
    const std::string key = hash + ".picture1";
    if (std::optional<TextureData> cached = FindCached(cache, key))
        return std::move(*cached);
    TextureData picture = DecodePicture(bytes);
    if (cache.IsOn())
    {
        ByteWriter writer;
        Transfer(writer, picture);
        cache.Store(key, writer.Take());
    }
    return picture;
}

SharedTexture Decode(AssetLibrary& library, std::string_view bytes)
{
    const std::string hash = HashContent(bytes);
    std::weak_ptr<const TextureData>& known = library.GetDecodedPictures()[hash];
    SharedTexture picture = known.lock();
    if (!picture)
        known = picture = std::make_shared<TextureData>(DecodeThroughCache(library.GetCache(), hash, bytes));
    return picture;
}

SharedTexture ReadPicture(AssetLibrary& library, const std::string& file)
{
    return Decode(library, ReadFile(library.GetLocator().FullPathOf(file)));
}

SharedTexture ReadFace(AssetLibrary& library, std::string_view name, const AssetRef<Texture>& face)
{
    if (!face)
        throw Error(fmt::format("it names no picture for `{}`", name));
    library.NoteSource(library.GetLocator().FullPathOf(face.GetPath()));
    if (const std::string absence = library.GetLocator().DescribeAbsence(AssetKind::Texture, {face.GetPath(), {}});
        !absence.empty())
        throw Error(absence);
    try
    {
        return ReadPicture(library, face.GetPath());
    }
    catch (const Error& cause)
    {
        throw Error(fmt::format("'{}': {}", face.GetPath(), cause.what()));
    }
}

TextureData ReadDescribed(AssetLibrary& library, const std::string& file)
{
    TextureFields fields;
    TextureFile.Load(library.GetLocator().FullPathOf(file), &fields, nullptr);
    if (fields.shape != TextureFields::Shape::Cube)
        return MakeTarget(fields.width, fields.height);
    return JoinCube({ReadFace(library, "right", fields.right), ReadFace(library, "left", fields.left),
                     ReadFace(library, "up", fields.up), ReadFace(library, "down", fields.down),
                     ReadFace(library, "front", fields.front), ReadFace(library, "back", fields.back)});
}

} // namespace

const FieldFile TextureFile{"Texture", 1, MembersOf<TextureFields>};

SharedTexture ReadTexture(AssetLibrary& library, const AssetLocation& location)
{
    if (KindOfFile(location.file) == AssetKind::Model)
        return Decode(library, ModelAsset::Require(library, location.file).FindPicture(location.part));
    if (location.part == "cube")
        return std::make_shared<TextureData>(CutCube(*ReadPicture(library, location.file)));
    if (!location.part.empty())
        throw Error("the only part that a picture has is #cube");
    if (ExtensionOf(location.file) == ".texture")
        return std::make_shared<TextureData>(ReadDescribed(library, location.file));
    return ReadPicture(library, location.file);
}

} // namespace tenon::detail
