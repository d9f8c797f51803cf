#include "PrefabFiles.h"

#include "Files.h"
#include "Spelling.h"

#include <tenon/core/Error.h>

#include <fmt/format.h>

#include <algorithm>

namespace tenon
{

std::uint32_t PrefabFile::Find(std::string_view source, std::string& problem) const
{
    const auto found = _paths.find(std::string(Trim(source)));
    if (found == _paths.end())
        problem = fmt::format("'{}' has no object '{}'", _document->GetFileName(), source);
    else if (found->second == NoObject)
        problem = fmt::format("several objects in '{}' are named '{}'", _document->GetFileName(), source);
    return found != _paths.end() ? found->second : NoObject;
}

void PrefabFile::IndexObjects()
{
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
            AddPath(byIds, object);
        if (entry.prefab != nullptr)
        {
            byIds += '/' + entry.prefab->_byIds[entry.source];
            byNames += '/' + entry.prefab->_byNames[entry.source];
            _nesting = std::max(_nesting, entry.prefab->_nesting + 1);
        }
        AddPath(_byIds.emplace_back(std::move(byIds)), object);
        AddPath(_byNames.emplace_back(std::move(byNames)), object);
        AddPath(std::string(_contents.NameOf(object)), object);
    }
}

void PrefabFile::AddPath(const std::string& path, std::uint32_t object)
{
    if (const auto [entry, isNew] = _paths.emplace(path, object); entry->second != object)
        entry->second = NoObject;
}

const PrefabFile* PrefabFiles::Find(const std::string& path, const SourcePlace& user, Diagnostics& diagnostics)
{
    const std::string key = std::filesystem::path(path).lexically_normal().generic_string();
    if (const auto first = std::ranges::find(_open, key); first != _open.end())
    {
        diagnostics.Error(user, fmt::format("a prefab cannot hold itself: {} -> {}; remove one of these instances",
                                            fmt::join(first, _open.end(), " -> "), key));
        return nullptr;
    }
    if (!_files.contains(key) && _open.size() < MaxPrefabNesting)
    {
        _open.push_back(key);
        std::unique_ptr<PrefabFile> file = ReadText(key, user, diagnostics) ? Parse(key, diagnostics) : nullptr;
        _open.pop_back();
        _files[key] = std::move(file);
    }
    const auto known = _files.find(key);
    if (known != _files.end() && (!known->second || _open.size() + known->second->_nesting <= MaxPrefabNesting))
        return known->second.get();
    diagnostics.Error(user, fmt::format("with '{}', prefabs are nested more than {} deep", key, MaxPrefabNesting));
    return nullptr;
}

std::shared_ptr<const std::string> PrefabFiles::ReadText(const std::string& path, const SourcePlace& user,
                                                         Diagnostics& diagnostics)
{
    const auto [entry, isNew] = _texts.try_emplace(path);
    if (!isNew)
        return entry->second;
    try
    {
        if (std::error_code unreadable; is_regular_file(_root / path, unreadable))
            entry->second = std::make_shared<const std::string>(ReadFile(_root / path));
        else
            diagnostics.Warn(user, fmt::format("the prefab '{}' is missing; its instances are empty, and their "
                                               "overrides are kept in the file",
                                               path));
    }
    catch (const Error& error)
    {
        diagnostics.Error(user, error.what());
    }
    return entry->second;
}

std::unique_ptr<PrefabFile> PrefabFiles::Parse(const std::string& path, Diagnostics& diagnostics)
{
    auto file = std::make_unique<PrefabFile>();
    file->_document =
        Document::Parse(_texts[path], (_root / path).lexically_normal().string(), MissingIds::Repeatable, diagnostics);
    std::optional<Expansion> contents = file->_document ? Expand(*file->_document, *this, diagnostics) : std::nullopt;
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
    file->IndexObjects();
    return file;
}

} // namespace tenon
