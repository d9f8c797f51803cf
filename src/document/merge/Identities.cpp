#include "Identities.h"

#include "Content.h"
#include "Spelling.h"
#include "Words.h"

#include <fmt/core.h>

#include <algorithm>

namespace tenon::merge
{

ObjectId MergeIds(const Three<ObjectId>& ids)
{
    if (ids.ours == ObjectId::None || ids.theirs == ObjectId::None)
        return std::max(ids.ours, ids.theirs);
    return ids.IsChangedTwice() ? std::min(ids.ours, ids.theirs) : ids[ids.GetChanger()];
}

Identities::Identities(const Versions& versions) : _versions(versions), _objects(versions.GetRowCount())
{
    _takenIds.reserve(_objects.size());
}

void Identities::PlaceObject(std::uint32_t row, pugi::xml_node element)
{
    const ObjectId id = MergeIds(row);
    _objects[row] = {element, id == ObjectId::None ? id : Reserve(id)};
}

void Identities::PlaceScript(const Three<pugi::xml_node>& versions, pugi::xml_node element)
{
    for (const Side branch : Branches)
        if (!versions[branch].empty())
            _scripts.emplace(versions[branch], element);
}

void Identities::AddId(pugi::xml_node element, const char* attribute, std::uint32_t row)
{
    _idAttributes.emplace_back(element.append_attribute(attribute), row);
}

void Identities::AddComponentAddress(pugi::xml_node element, std::uint32_t row, pugi::xml_node component)
{
    element.append_attribute("component");
    _addresses.push_back({element, row, component});
}

std::vector<std::string> Identities::Finish()
{
    std::vector<std::string> notes;
    for (Reference& reference : _references)
    {
        const Link& link = reference.link;
        if (_objects[link.object].element.empty())
            continue;
        const std::string object = SpellObject(link);
        const std::string component = SpellComponent(link);
        if (object == link.objectPart && component == link.componentPart)
            continue;
        // That it is a reference is a guess, so the user is told.
        if (IsElement(reference.component, "Script") && !ParseId(Trim(link.objectPart)) && object != link.objectPart)
            notes.push_back(
                fmt::format("{}: {} became {}, so that it means the same object as before",
                            JoinSubject(NameObject(_versions, reference.owner),
                                        AppendField(NameComponent(reference.component), reference.attribute.name())),
                            ShowText(link.objectPart), ShowText(object)));
        reference.attribute.set_value((component.empty() ? object : fmt::format("{}/{}", object, component)).c_str());
    }
    for (auto& [attribute, row] : _idAttributes)
        attribute.set_value(ToString(RequireId(row)).c_str());
    for (const ComponentAddress& address : _addresses)
        WriteAddress(address);

    for (Object& object : _objects)
        if (object.id != ObjectId::None && StoredIdOf(object.element) != object.id)
        {
            const pugi::xml_attribute id = object.element.attribute("id");
            (id.empty() ? object.element.prepend_attribute("id") : pugi::xml_attribute(id))
                .set_value(ToString(object.id).c_str());
        }
    return notes;
}

ObjectId Identities::MergeIds(std::uint32_t row) const
{
    Three<ObjectId> ids;
    Three<ObjectId> lastingIds;
    for (const Side side : AllSides)
        if (const DocumentObject* object = _versions.Find(side, row); object != nullptr && object->idIsStored)
        {
            ids[side] = object->id;
            lastingIds[side] = _versions[side].HasLastingIds() ? object->id : ObjectId::None;
        }
    const ObjectId lasting = merge::MergeIds(lastingIds);
    return lasting != ObjectId::None ? lasting : merge::MergeIds(ids);
}

ObjectId Identities::Reserve(ObjectId wanted)
{
    while (!_takenIds.insert(wanted).second)
        wanted = DeriveId(static_cast<std::uint64_t>(wanted), _takenIds.size());
    return wanted;
}

ObjectId Identities::RequireId(std::uint32_t row)
{
    Object& object = _objects[row];
    if (object.id == ObjectId::None)
    {
        // Not random, so that the same merge gives the same file for everyone.
        const Side first = *std::ranges::find_if(AllSides, [&](Side side) { return _versions.Has(side, row); });
        const DocumentObject& original = *_versions.Find(first, row);
        object.id = Reserve(DeriveId(static_cast<std::uint64_t>(original.id), HashContent(original.element)));
    }
    return object.id;
}

void Identities::IdentifyScripts(std::uint32_t row)
{
    const pugi::xml_node object = _objects[row].element;
    std::uint64_t ordinal = 0;
    const auto makeId = [&] { return DeriveId(HashContent(object), ordinal++); };
    IdentifyRepeatedScripts(object, makeId);
}

void Identities::CountNames()
{
    _nameCounts.reserve(_objects.size());
    for (const Object& object : _objects)
        ++_nameCounts[object.element.attribute("name").value()];
    for (const auto& [row, name] : _disputedNames)
    {
        _objects[row].hasDisputedName = true;
        ++_nameCounts[name];
    }
}

std::string Identities::SpellObject(const Link& link)
{
    const Object& object = _objects[link.object];
    if (const std::optional<ObjectId> id = ParseId(Trim(link.objectPart)); id || link.objectPart.empty())
        return id == RequireId(link.object) ? std::string(link.objectPart) : ToString(object.id);

    if (_nameCounts.empty())
        CountNames();
    const std::string_view name = object.element.attribute("name").value();
    if (_nameCounts[name] == 1 && !object.hasDisputedName)
    {
        if (name == link.objectPart || name == Trim(link.objectPart))
            return std::string(link.objectPart);
        if (!name.empty() && name.find('/') == std::string_view::npos && !ParseId(Trim(name)))
            return std::string(name);
    }
    return ToString(RequireId(link.object));
}

std::string Identities::SpellComponent(const Link& link)
{
    const auto placed = _scripts.find(link.component);
    if (placed == _scripts.end())
        return std::string(link.componentPart);
    const pugi::xml_node script = placed->second;
    const std::string_view type = ComponentTypeName(script);
    const auto isOfType = [type](pugi::xml_node other) { return ComponentTypeName(other) == type; };
    const auto scripts = script.parent().children("Script");
    if (link.componentPart == type && std::count_if(scripts.begin(), scripts.end(), isOfType) == 1)
        return std::string(type);
    IdentifyScripts(link.object);
    const ObjectId id = StoredIdOf(script);
    return id == ObjectId::None || id == ParseId(link.componentPart) ? std::string(link.componentPart) : ToString(id);
}

void Identities::WriteAddress(const ComponentAddress& address)
{
    IdentifyScripts(address.row);
    pugi::xml_node element = address.element;
    const std::string type(ComponentTypeName(address.component));
    const ObjectId id = IsElement(address.component, "Script") ? StoredIdOf(address.component) : ObjectId::None;
    element.attribute("component").set_value((id != ObjectId::None ? ToString(id) : type).c_str());
    if (const std::size_t earlier = CountEarlierOfItsType(address.component); id == ObjectId::None && earlier > 0)
        element.insert_attribute_after("skip", element.attribute("component")).set_value(earlier);
}

} // namespace tenon::merge
