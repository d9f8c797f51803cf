#include "ObjectTable.h"

#include "SceneXml.h"
#include "Spelling.h"

#include <fmt/core.h>

namespace tenon
{
namespace
{

constexpr std::size_t IdLength = 16;
constexpr std::size_t LongestSuggestedName = 128;

ReferenceTarget Problem(std::string words)
{
    return {NoObject, {}, std::move(words)};
}

std::string SuggestComponent(pugi::xml_node object, std::string_view typed)
{
    std::vector<std::string> types;
    for (const pugi::xml_node component : object.children())
        if (component.type() == pugi::node_element)
            types.emplace_back(ComponentTypeName(component));
    return typed.size() <= LongestSuggestedName ? DidYouMean(typed, types) : "";
}

} // namespace

ObjectTable::ObjectTable(std::vector<DocumentObject> objects) : _objects(std::move(objects)), _ids(_objects.size()) {}

std::uint32_t ObjectTable::RegisterId(std::uint32_t index)
{
    const ObjectId id = _objects[index].id;
    return _ids.Insert(static_cast<std::uint64_t>(id), index, [&](std::uint32_t i) { return _objects[i].id == id; });
}

std::uint32_t ObjectTable::IndexOf(ObjectId id) const
{
    return _ids.Find(static_cast<std::uint64_t>(id), [&](std::uint32_t i) { return _objects[i].id == id; });
}

ReferenceTarget ObjectTable::ResolveObject(std::string_view reference) const
{
    const Match match = Find(reference);
    if (match.count == 1)
        return {match.first, {}, {}};
    if (match.count > 1)
        return Problem(
            fmt::format("{} objects are named '{}'; rename one, or refer to it by its id", match.count, reference));
    if (ParseId(Trim(reference)))
        return Problem(fmt::format("no object has the id {}", Trim(reference)));
    return Problem(fmt::format("no object is named '{}'{}", reference, SuggestName(reference)));
}

ReferenceTarget ObjectTable::Resolve(std::string_view reference) const
{
    // An id is certain, so the form that Tenon writes never needs the names.
    if (const std::string_view text = Trim(reference);
        text.find('/') == IdLength && FindByStoredId(text.substr(0, IdLength)).count == 1)
        return ResolveComponent(text.substr(0, IdLength), text.substr(IdLength + 1));

    const std::size_t slash = reference.rfind('/');
    if (slash == std::string_view::npos || Find(reference.substr(0, slash)).count == 0)
    {
        const bool isLoneName = slash == std::string_view::npos || Find(reference).count > 0;
        return ResolveObject(isLoneName || !SuggestName(reference).empty() ? reference : reference.substr(0, slash));
    }

    ReferenceTarget asComponent = ResolveComponent(reference.substr(0, slash), Trim(reference.substr(slash + 1)));
    if (Find(reference).count == 0)
        return asComponent;
    if (!asComponent.problem.empty())
        return ResolveObject(reference);
    return Problem(fmt::format("'{}' is both the name of an object and a component of '{}'; refer to one by its id",
                               reference, reference.substr(0, slash)));
}

ReferenceTarget ObjectTable::TryResolve(std::string_view text) const
{
    const std::size_t slash = text.rfind('/');
    if (Find(text).count != 1 && (slash == std::string_view::npos || Find(text.substr(0, slash)).count != 1))
        return {};
    return Resolve(text);
}

ObjectTable::NameIndex& ObjectTable::GetNames() const
{
    if (_names)
        return *_names;
    NameIndex index{{}, IndexTable(_objects.size()), std::vector<std::uint32_t>(_objects.size())};
    index.names.reserve(_objects.size());
    for (std::uint32_t i = 0; i < _objects.size(); ++i)
    {
        const std::string_view name = index.names.emplace_back(_objects[i].element.attribute("name").value());
        const auto matches = [&](std::uint32_t other) { return index.names[other] == name; };
        if (!name.empty())
            ++index.counts[index.firstByName.Insert(HashText(name), i, matches)];
    }
    return _names.emplace(std::move(index));
}

ObjectTable::Match ObjectTable::FindByStoredId(std::string_view text) const
{
    const std::optional<ObjectId> id = ParseId(Trim(text));
    const std::uint32_t index = id ? IndexOf(*id) : NoObject;
    // A derived id changes on saving, so a reference to it would not last.
    return index != NoObject && _objects[index].idIsStored ? Match{index, 1} : Match{};
}

ObjectTable::Match ObjectTable::Find(std::string_view idOrName) const
{
    if (const Match match = FindByStoredId(idOrName); match.count > 0)
        return match;
    const NameIndex& index = GetNames();
    for (const std::string_view name : {idOrName, Trim(idOrName)})
    {
        const auto matches = [&](std::uint32_t other) { return index.names[other] == name; };
        if (const std::uint32_t first = index.firstByName.Find(HashText(name), matches); first != NoObject)
            return {first, index.counts[first]};
    }
    return {};
}

std::string ObjectTable::SuggestName(std::string_view typed) const
{
    NameIndex& index = GetNames();
    if (typed.size() > LongestSuggestedName || index.comparisonsLeft < index.names.size())
        return {};
    index.comparisonsLeft -= index.names.size();
    return DidYouMean(typed, std::vector<std::string>(index.names.begin(), index.names.end()));
}

ReferenceTarget ObjectTable::ResolveComponent(std::string_view objectPart, std::string_view componentPart) const
{
    ReferenceTarget target = ResolveObject(objectPart);
    if (!target.problem.empty())
        return target;

    const pugi::xml_node object = _objects[target.object].element;
    const std::optional<ObjectId> id = ParseId(componentPart);
    std::size_t count = 0;
    for (const pugi::xml_node component : object.children())
    {
        if (component.type() != pugi::node_element)
            continue;
        if (id && StoredIdOf(component) == *id)
            return {target.object, component, {}};
        if (ComponentTypeName(component) == componentPart && count++ == 0)
            target.component = component;
    }
    if (count > 1)
        return Problem(fmt::format("{} has {} components of type {}; give the one that is meant an id, and refer to "
                                   "that",
                                   DescribeObject(object), count, componentPart));
    if (count == 0 && componentPart != "Transform")
        return Problem(fmt::format("{} has no component '{}'{}", DescribeObject(object), componentPart,
                                   SuggestComponent(object, componentPart)));
    return target;
}

} // namespace tenon
