#include "AssetFiles.h"

#include "Files.h"
#include "ModelCompanions.h"
#include "Spelling.h"
#include "Workspace.h"
#include "XmlWriter.h"
#include "merge/Conflicts.h"

#include <tenon/core/Error.h>

#include <fmt/core.h>

#include <algorithm>

namespace tenon::editor
{
namespace
{

namespace fs = std::filesystem;

constexpr auto Extensions = std::to_array<std::pair<std::string_view, FileKind>>({
    {".xml", FileKind::Scene},         {".prefab", FileKind::Prefab}, {".h", FileKind::Script},
    {".hpp", FileKind::Script},        {".hh", FileKind::Script},     {".cpp", FileKind::Script},
    {".cc", FileKind::Script},         {".cxx", FileKind::Script},    {".glb", FileKind::Model},
    {".gltf", FileKind::Model},        {".fbx", FileKind::Model},     {".obj", FileKind::Model},
    {".material", FileKind::Material}, {".png", FileKind::Texture},   {".jpg", FileKind::Texture},
    {".jpeg", FileKind::Texture},      {".tga", FileKind::Texture},   {".hdr", FileKind::Texture},
    {".texture", FileKind::Texture},   {".raw", FileKind::Heightmap}, {".r16", FileKind::Heightmap},
    {".glsl", FileKind::Shader},       {".wav", FileKind::Sound},     {".ogg", FileKind::Sound},
    {".ttf", FileKind::Font},          {".otf", FileKind::Font},
});

class PathRewriter
{
public:
    PathRewriter(const fs::path& from, const fs::path& to, bool ownsItsStem)
        : _from(from.generic_string()), _to(to.generic_string()), _stem(ownsItsStem ? from.stem().string() : "")
    {
    }

    /// Returns whether anything changed.
    bool Rewrite(Element& element) const
    {
        bool hasChanged = false;
        for (auto& [name, value] : element.attributes)
            hasChanged = Rewrite(name, value) || hasChanged;
        for (Element& child : element.children)
            hasChanged = Rewrite(child) || hasChanged;
        return hasChanged;
    }

    bool Rewrite(std::string_view attribute, std::string& value) const
    {
        if (attribute == "name" || attribute == "tag" || attribute == "text")
            return false;
        std::string path(Trim(value));
        std::ranges::replace(path, '\\', '/');
        path.erase(0, path.starts_with("./") ? 2 : 0);
        if (!_stem.empty() && path == _stem && (attribute == "model" || attribute == "material"))
            path = _from;
        const bool leadsThere = path.starts_with(_from) &&
                                (path.size() == _from.size() || path[_from.size()] == '#' || path[_from.size()] == '/');
        // A folder's bare name is only a word.
        if (!leadsThere || path.find_first_of("./") == std::string::npos)
            return false;
        value = _to + path.substr(_from.size());
        return true;
    }

    void RewriteFile(Workspace& workspace, const fs::path& file) const
    {
        Diagnostics diagnostics;
        const std::optional<XmlFile> xml = XmlFile::Load(workspace.GetRoot() / file, diagnostics);
        if (!xml)
            return Log::Warn("{} cannot be read, so its references to {} stay as they were", file.string(), _from);
        if (RewriteBelow(xml->GetXml().root()))
            workspace.WriteFile(file, WriteXml(xml->GetXml()));
    }

    /// The side of a merge conflict that does not hold yet may name it too.
    void RewriteConflicts(DocumentScene& scene) const
    {
        if (scene.GetDocument().GetConflicts().empty())
            return;
        pugi::xml_document copy;
        copy.reset(scene.GetDocument().GetXml());
        bool hasChanged = false;
        for (const pugi::xml_node conflict : copy.document_element().children(ConflictElement))
            hasChanged = RewriteBelow(conflict) || hasChanged;
        if (hasChanged)
            scene.GetEditor().ReplaceContents(copy.document_element());
    }

    void RewriteObject(DocumentEditor& editor, const DocumentObject& object) const
    {
        if (std::string prefab = object.element.attribute(prefab_attribute::File).value(); Rewrite("", prefab))
            editor.SetObjectAttribute(object.id, prefab_attribute::File, prefab);
        ComponentAddress address{object.id, 0};
        for (const pugi::xml_node component : object.element.children())
        {
            if (component.type() != pugi::node_element)
                continue;
            const Element before = Element::From(component);
            Element after = before;
            const Element changes = Rewrite(after) ? after.ChangesFrom(before) : Element();
            for (const auto& [name, value] : changes.attributes)
                editor.SetField(address, name, value);
            for (const Element& list : changes.children)
            {
                pugi::xml_document xml;
                editor.SetList(address, list.AppendTo(xml.root()));
            }
            ++address.index;
        }
    }

private:
    bool RewriteBelow(pugi::xml_node top) const
    {
        bool hasChanged = false;
        const auto visit = [&](pugi::xml_node node)
        {
            for (pugi::xml_attribute attribute : node.attributes())
            {
                const bool isSetValue = IsElement(node, "Set") && attribute == node.attribute("value");
                const char* field = isSetValue ? node.attribute("field").value() : attribute.name();
                if (std::string value = attribute.value(); Rewrite(field, value))
                    hasChanged = attribute.set_value(value.c_str());
            }
            return false;
        };
        top.find_node(visit);
        return hasChanged;
    }

    std::string _from;
    std::string _to;
    std::string _stem;
};

bool MayNameAssets(const fs::path& file)
{
    const FileKind kind = KindOf(file);
    return kind == FileKind::Scene || kind == FileKind::Prefab || kind == FileKind::Material ||
           file.extension() == ".texture" || file == "project.xml";
}

fs::path NewPlaceInTrash(const fs::path& name)
{
    return fs::path(".tenon/trash") / ToString(RandomId()) / name;
}

} // namespace

FileKind KindOf(const fs::path& file)
{
    const std::string extension = file.extension().string();
    for (const auto& [known, kind] : Extensions)
        if (EqualsIgnoringCase(known, extension) && file.filename() != "project.xml")
            return kind;
    return FileKind::Other;
}

bool Fits(const fs::path& file, std::string_view assetKind)
{
    switch (KindOf(file))
    {
    case FileKind::Scene: return assetKind == "scene";
    case FileKind::Prefab: return assetKind == "prefab" || assetKind == "asset";
    case FileKind::Model: return assetKind == "model" || assetKind == "mesh";
    case FileKind::Material: return assetKind == "material";
    case FileKind::Texture:
        return assetKind == "texture" ||
               (assetKind == "heightmap" && EqualsIgnoringCase(file.extension().string(), ".png"));
    case FileKind::Heightmap: return assetKind == "heightmap";
    case FileKind::Shader: return assetKind == "shader";
    case FileKind::Sound: return assetKind == "sound";
    case FileKind::Font: return assetKind == "font";
    default: return false;
    }
}

std::vector<fs::path> ListFiles(const fs::path& root)
{
    std::vector<fs::path> files;
    std::error_code unreadable;
    for (fs::recursive_directory_iterator entry(root, fs::directory_options::skip_permission_denied, unreadable);
         entry != end(entry); entry.increment(unreadable))
    {
        if (entry->path().filename().string().starts_with('.'))
            entry.disable_recursion_pending();
        else if (entry->is_regular_file(unreadable))
            files.push_back(entry->path().lexically_relative(root));
    }
    std::ranges::sort(files);
    return files;
}

fs::path FindFreePath(const fs::path& root, const fs::path& wanted)
{
    fs::path path = wanted;
    for (int number = 1; exists(symlink_status(root / path)); ++number)
        path.replace_filename(fmt::format("{} {}{}", wanted.stem().string(), number, wanted.extension().string()));
    return path;
}

void MoveAsset(Workspace& workspace, const fs::path& from, const fs::path& to)
{
    if (from == to)
        return;
    if (from == "project.xml")
        throw Error("cannot move project.xml, which marks the project's folder");
    const auto hasItsStem = [&](const fs::path& file)
    { return file.stem() == from.stem() && KindOf(file) == KindOf(from); };
    const bool goesByStem =
        (KindOf(from) == FileKind::Model || KindOf(from) == FileKind::Material) && from.stem() != to.stem();
    const PathRewriter rewriter(from, to,
                                goesByStem && std::ranges::count_if(ListFiles(workspace.GetRoot()), hasItsStem) == 1);

    workspace.MoveFile(from, to);
    for (const fs::path& file : ListFiles(workspace.GetRoot()))
        if (MayNameAssets(file))
            rewriter.RewriteFile(workspace, file);
    for (const DocumentObject& object : workspace.GetScene().GetDocument().GetObjects())
        rewriter.RewriteObject(workspace.GetScene().GetEditor(), object);
    rewriter.RewriteConflicts(workspace.GetScene());
}

void CreateFolder(Workspace& workspace, const fs::path& folder)
{
    const fs::path staged = NewPlaceInTrash(folder.filename());
    create_directories(workspace.GetRoot() / staged);
    workspace.MoveFile(staged, folder);
}

void DeleteAsset(Workspace& workspace, const fs::path& file)
{
    const fs::path open = workspace.GetFile();
    if (file == "project.xml" || std::ranges::mismatch(file, open).in1 == file.end())
        throw Error(fmt::format("cannot delete {}, which is in use", file.string()));
    workspace.MoveFile(file, NewPlaceInTrash(file.filename()));
}

fs::path ImportAsset(Workspace& workspace, const fs::path& source, const fs::path& folder)
{
    const fs::path& root = workspace.GetRoot();
    const fs::path whole = canonical(source);
    if (const fs::path base = canonical(root); std::ranges::mismatch(whole, base).in1 == whole.end())
        throw Error(fmt::format("cannot copy {} into the project, which is inside it", source.string()));
    // By way of the trash, to which undo takes it back.
    const auto bring = [&](const fs::path& original, const fs::path& place)
    {
        const fs::path staged = NewPlaceInTrash(place.filename());
        create_directories((root / staged).parent_path());
        copy(original, root / staged, fs::copy_options::recursive);
        workspace.MoveFile(staged, place);
    };
    fs::path place = FindFreePath(root, folder / whole.filename());
    bring(whole, place);
    for (const fs::path& companion : ListCompanions(whole))
        if (!exists(root / folder / companion))
            bring(whole.parent_path() / companion, folder / companion);
    return place;
}

} // namespace tenon::editor
