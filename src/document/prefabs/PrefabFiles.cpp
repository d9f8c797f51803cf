#include "PrefabFiles.h"

#include "Files.h"
#include "Ids.h"
#include "Paths.h"
#include "Spelling.h"

#include <tenon/core/Error.h>

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace tenon
{
namespace
{

std::string KeyOf(std::string_view path)
{
    return std::filesystem::path(WithForwardSlashes(path)).lexically_normal().generic_string();
}

/// As the index spells it: each step that is an id is in lower case.
std::string WithPlainIds(std::string_view source)
{
    std::string path;
    for (const std::filesystem::path& step : std::filesystem::path(source))
    {
        const std::optional<ObjectId> id = ParseId(step.string());
        path += (path.empty() ? "" : "/") + (id ? ToString(*id) : step.string());
    }
    return path;
}

} // namespace

std::uint32_t PrefabFile::Find(std::string_view source, std::string& problem) const
{
    const auto& paths = GetIndex().paths;
    auto found = paths.find(std::string(Trim(source)));
    if (found == paths.end())
        found = paths.find(WithPlainIds(Trim(source)));
    if (found == paths.end())
        problem = fmt::format("'{}' has no object '{}'{}", _document->GetFileName(), source, SuggestSource(source));
    else if (found->second == NoObject)
        problem = fmt::format("several objects in '{}' are named '{}'", _document->GetFileName(), source);
    return found != paths.end() ? found->second : NoObject;
}

std::string PrefabFile::SuggestSource(std::string_view typed) const
{
    // Each override that is lost asks, so this must stay cheap.
    constexpr std::size_t MostCompared = 1000;
    constexpr std::size_t LongestCompared = 128;
    if (_contents.objects.size() > MostCompared || typed.size() > LongestCompared || ParseId(Trim(typed)))
        return {};
    std::vector<std::string> names = GetIndex().byNames;
    for (std::uint32_t object = 0; object < _contents.objects.size(); ++object)
        names.emplace_back(_contents.NameOf(object));
    return DidYouMean(typed, names);
}

const PrefabFile::Index& PrefabFile::GetIndex() const
{
    if (_index)
        return *_index;
    Index index;
    const auto count = static_cast<std::uint32_t>(_contents.objects.size());
    const auto ownKeyOf = [this](std::uint32_t object)
    {
        const DocumentObject& link = _contents.links[object];
        const pugi::xml_attribute name = link.element.attribute("name");
        const bool goesByName =
            link.element.attribute("id").empty() && _document->Resolve(name.value()).problem.empty();
        return goesByName ? std::string(name.value()) : ToString(link.id);
    };
    for (std::uint32_t object = 0; object < count; ++object)
    {
        const Expansion::Object& entry = _contents.objects[object];
        const std::uint32_t outer = entry.instance != NoObject ? entry.instance : object;
        std::string byIds = ownKeyOf(outer);
        std::string byNames(_contents.NameOf(outer));
        if (outer == object)
            index.AddPath(byIds, object);
        if (entry.prefab != nullptr)
        {
            byIds += '/' + entry.prefab->GetIndex().byIds[entry.source];
            byNames += '/' + entry.prefab->GetIndex().byNames[entry.source];
        }
        index.AddPath(index.byIds.emplace_back(std::move(byIds)), object);
        index.AddPath(index.byNames.emplace_back(std::move(byNames)), object);
        index.AddPath(std::string(_contents.NameOf(object)), object);
    }
    return _index.emplace(std::move(index));
}

void PrefabFile::Index::AddPath(const std::string& path, std::uint32_t object)
{
    if (const auto [entry, isNew] = paths.emplace(path, object); entry->second != object)
        entry->second = NoObject;
}

const PrefabFile* PrefabFiles::Find(const std::string& path, const SourcePlace& user, Diagnostics& diagnostics)
{
    const std::string key = KeyOf(path);
    if (const auto first = std::ranges::find(_open, key); first != _open.end())
    {
        diagnostics.Error(user, fmt::format("a prefab cannot hold itself: {} -> {}; remove one of these instances",
                                            fmt::join(first, _open.end(), " -> "), key));
        return nullptr;
    }
    if (!_files.contains(key) && _open.size() < MaxPrefabNesting)
    {
        std::optional<Document> document = std::exchange(Count(key, user, diagnostics).document, std::nullopt);
        _open.push_back(key);
        std::unique_ptr<PrefabFile> file = document ? ExpandFile(std::move(*document), diagnostics) : nullptr;
        _open.pop_back();
        _files[key] = std::move(file);
    }
    const auto known = _files.find(key);
    if (known != _files.end() && (!known->second || _open.size() + known->second->_nesting <= MaxPrefabNesting))
        return known->second.get();
    diagnostics.Error(user, fmt::format("with '{}', prefabs are nested more than {} deep", key, MaxPrefabNesting));
    return nullptr;
}

std::optional<std::size_t> PrefabFiles::CountObjects(const Document& document, Diagnostics& diagnostics)
{
    const std::size_t errorsBefore = diagnostics.GetErrorCount();
    std::size_t count = 0;
    for (const DocumentObject& object : document.GetObjects())
    {
        if (!object.element.attribute(prefab_attribute::Instance).empty())
            continue;
        const std::string_view path = Trim(object.element.attribute(prefab_attribute::File).value());
        // What is nested too deep, or in itself, counts as one here, and is refused by Find.
        const bool isPlain = path.empty() || _countingDepth == MaxPrefabNesting;
        count += isPlain ? 1 : Count(KeyOf(path), document.PlaceOf(object.element), diagnostics).count;
        if (count > MaxObjectCount)
            diagnostics.Error(document.PlaceOf(object.element),
                              fmt::format("with its prefabs the file has more than {} objects; split it into scenes "
                                          "that load additively",
                                          MaxObjectCount));
        if (count > MaxObjectCount || diagnostics.GetErrorCount() != errorsBefore)
            return std::nullopt;
    }
    return count;
}

PrefabFiles::Counted& PrefabFiles::Count(const std::string& path, const SourcePlace& user, Diagnostics& diagnostics)
{
    const auto [entry, isNew] = _counted.try_emplace(path);
    if (!isNew || !ReadText(path, user, diagnostics))
        return entry->second;
    std::optional<Document> document =
        Document::Parse(_texts[path], (_root / path).lexically_normal().string(), MissingIds::Repeatable, diagnostics);
    ++_countingDepth;
    if (const std::optional<std::size_t> count = document ? CountObjects(*document, diagnostics) : std::nullopt)
        entry->second = {std::move(document), *count};
    --_countingDepth;
    return entry->second;
}

std::shared_ptr<const std::string> PrefabFiles::ReadText(const std::string& path, const SourcePlace& user,
                                                         Diagnostics& diagnostics)
{
    const auto [entry, isNew] = _texts.try_emplace(path);
    if (!isNew)
        return entry->second;
    try
    {
        if (IsFile(_root / path))
            entry->second = std::make_shared<const std::string>(ReadFile(_root / path));
        else
            diagnostics.Warn(user, fmt::format("the prefab '{}' is missing{}; its instances are empty, and their "
                                               "overrides are kept in the file",
                                               path, SuggestPath(_root, path)));
    }
    catch (const Error& error)
    {
        diagnostics.Error(user, error.what());
    }
    return entry->second;
}

std::unique_ptr<PrefabFile> PrefabFiles::ExpandFile(Document document, Diagnostics& diagnostics)
{
    auto file = std::make_unique<PrefabFile>();
    file->_document = std::move(document);
    std::optional<Expansion> contents = Expand(*file->_document, *this, diagnostics);
    if (!contents)
        return nullptr;

    const std::vector<DocumentObject>& links = contents->links;
    if (const auto roots = std::ranges::count(links, NoObject, &DocumentObject::parent); roots != 1)
    {
        diagnostics.Error(file->_document->PlaceOf(file->_document->GetXml().document_element()),
                          fmt::format("a prefab has one object with no parent, and this has {}", roots));
        return nullptr;
    }
    file->_root =
        static_cast<std::uint32_t>(std::ranges::find(links, NoObject, &DocumentObject::parent) - links.begin());
    file->_contents = std::move(*contents);
    for (const Expansion::Object& object : file->_contents.objects)
        if (object.prefab != nullptr)
            file->_nesting = std::max(file->_nesting, object.prefab->_nesting + 1);
    return file;
}

} // namespace tenon
