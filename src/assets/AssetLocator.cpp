#include "AssetLocator.h"

#include "BuiltinMeshes.h"
#include "FolderSearch.h"
#include "Paths.h"
#include "Spelling.h"

#include <fmt/core.h>

#include <algorithm>

namespace tenon::detail
{
namespace
{

namespace fs = std::filesystem;

struct FileType
{
    std::string_view extension;
    AssetKind kind;
};

/// Where files share a stem, the earlier type is preferred.
constexpr std::array FileTypes{FileType{".glb", AssetKind::Model},         FileType{".gltf", AssetKind::Model},
                               FileType{".fbx", AssetKind::Model},         FileType{".obj", AssetKind::Model},
                               FileType{".material", AssetKind::Material}, FileType{".png", AssetKind::Texture},
                               FileType{".jpg", AssetKind::Texture},       FileType{".jpeg", AssetKind::Texture},
                               FileType{".tga", AssetKind::Texture},       FileType{".hdr", AssetKind::Texture},
                               FileType{".texture", AssetKind::Texture},   FileType{".raw", AssetKind::Heightmap},
                               FileType{".r16", AssetKind::Heightmap},     FileType{".glsl", AssetKind::Shader},
                               FileType{".wav", AssetKind::AudioClip},     FileType{".ogg", AssetKind::AudioClip},
                               FileType{".ttf", AssetKind::Font},          FileType{".otf", AssetKind::Font}};

auto FindType(const fs::path& file)
{
    return std::ranges::find(FileTypes, ExtensionOf(file), &FileType::extension);
}

/// File names and part names may both hold a `#`: the one that counts follows a known extension.
AssetLocation SplitOffPart(const std::string& path)
{
    for (std::size_t mark = path.find('#'); mark != std::string::npos; mark = path.find('#', mark + 1))
        if (KindOfFile(path.substr(0, mark)) != AssetKind::Other)
            return {path.substr(0, mark), path.substr(mark + 1)};
    return {path, {}};
}

/// A material or model may go by its file's name alone.
bool MayBeStem(AssetKind kind, const std::string& file)
{
    return (kind == AssetKind::Material || kind == AssetKind::Model) && file.find('/') == std::string::npos &&
           KindOfFile(file) == AssetKind::Other;
}

std::string SuggestStem(AssetKind kind, const std::string& typed, const std::multimap<std::string, std::string>& files)
{
    std::vector<std::string> stems;
    for (const auto& [stem, file] : files)
        if (KindOfFile(file) == kind)
            stems.push_back(stem);
    return DidYouMean(typed, stems);
}

} // namespace

std::string ExtensionOf(const fs::path& file)
{
    return ToLowerCase(file.extension().string());
}

AssetKind KindOfFile(const fs::path& file)
{
    const auto type = FindType(file);
    return type != FileTypes.end() ? type->kind : AssetKind::Other;
}

AssetLocation AssetLocator::Locate(AssetKind kind, const std::string& path)
{
    if (kind == AssetKind::Mesh && std::ranges::count(GetBuiltinMeshNames(), path) > 0)
        return {path, {}, true};
    AssetLocation location = SplitOffPart(path);
    location.file = fs::path(WithForwardSlashes(location.file)).lexically_normal().generic_string();
    if (MayBeStem(kind, location.file))
        location.file = FindByStem(kind, location.file).value_or(location.file);
    return location;
}

std::optional<std::string> AssetLocator::FindByStem(AssetKind kind, const std::string& stem)
{
    if (!_byStem)
    {
        _byStem.emplace();
        for (const fs::path& file : ListFilesBelow(_root))
            if (const AssetKind found = KindOfFile(file); found == AssetKind::Material || found == AssetKind::Model)
                _byStem->emplace(file.stem().string(), file.generic_string());
    }
    std::optional<std::string> best;
    for (auto [entry, end] = _byStem->equal_range(stem); entry != end; ++entry)
        if (KindOfFile(entry->second) == kind && (!best || FindType(entry->second) < FindType(*best)))
            best = entry->second;
    return best;
}

std::string AssetLocator::DescribeAbsence(AssetKind kind, const AssetLocation& location) const
{
    const fs::path file = FullPathOf(location.file);
    if (location.isBuiltin || (kind == AssetKind::Other ? Exists(file) : IsFile(file)))
        return {};
    // All the parts of a missing model have the same thing to say.
    if (KindOfFile(file) == AssetKind::Model)
        kind = AssetKind::Model;
    if (Exists(file))
        return fmt::format("the {} '{}' is not a file", NameOf(kind), location.file);
    if (kind == AssetKind::Model && FindBuiltinMesh(location.file))
        return fmt::format(R"('{0}' is a built-in mesh, and not a model: write mesh="{0}")", location.file);
    std::string hint = kind == AssetKind::Mesh ? DidYouMean(location.file, GetBuiltinMeshNames()) : "";
    if (_byStem && MayBeStem(kind, location.file))
        hint = SuggestStem(kind, location.file, *_byStem);
    if (hint.empty())
        hint = SuggestPath(_root, location.file);
    return fmt::format("the {} '{}' is missing{}", NameOf(kind), location.file, hint);
}

} // namespace tenon::detail
