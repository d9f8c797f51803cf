#include "SceneModel.h"

#include "DocumentText.h"

namespace tenon::test
{
namespace
{

void AddFacts(pugi::xml_node element, const std::string& path, std::multiset<std::string>& facts)
{
    facts.insert(path);
    for (const pugi::xml_attribute attribute : element.attributes())
        facts.insert(fmt::format("{} {}={}", path, attribute.name(), attribute.value()));
    for (const pugi::xml_node child : element.children())
        AddFacts(child, fmt::format("{}/{}{}", path, ComponentTypeName(child), child.attribute("id").value()), facts);
}

} // namespace

void SceneModel::Edit(std::span<const Dice> edits, Hand hand, bool keepsToItsOwn)
{
    _hand = hand;
    _keepsToItsOwn = keepsToItsOwn;
    _serial = 10'000 * static_cast<int>(hand);
    for (const Dice& dice : edits)
        Edit(dice);
}

void SceneModel::Edit(const Dice& dice)
{
    Object* object = Choose(dice[1]);
    const Object* other = dice[2] % 4 == 0 ? nullptr : Choose(dice[2] / 4U);
    const int otherId = other != nullptr ? other->id : 0;
    const unsigned kind = dice[0] % 16U;
    const auto place = _objects.begin() + static_cast<std::ptrdiff_t>(dice[3] % (_objects.size() + 1));
    if (object == nullptr || kind < (_hand == Hand::Founder ? 7U : 2U))
    {
        std::string name = MakeValue();
        _objects.insert(place, {_serial, _hand, std::move(name), otherId, {}, {}, {}, {"first", "last"}});
    }
    else if (kind == 7 && Owns(*object))
        Remove(object->id);
    else if ((kind == 2 || kind == 8) && Owns(*object) && !IsWithin(otherId, object->id))
        object->parent = otherId;
    else if (kind == 9 && (Owns(*object) || _hand == Hand::Left))
    {
        const auto from = _objects.begin() + (object - _objects.data());
        std::rotate(std::min(from, place), from < place ? from + 1 : from, std::max(from + 1, place));
    }
    else
        EditValues(*object, dice);
}

void SceneModel::EditValues(Object& object, const Dice& dice)
{
    // In a shared object, each hand has its own fields and components.
    const bool isRight = _keepsToItsOwn ? _hand == Hand::Right : dice[3] % 2 == 0;
    const std::string field = isRight ? "r" : "l";
    const Object* target = Choose(dice[3] / 2U);
    switch (dice[2] % 10)
    {
    case 0: (isRight ? object.comment : object.name) = MakeValue(); break;
    case 1: object.components.erase(isRight ? "Fog" : "Light"); break;
    case 2: object.components[isRight ? "Fog" : "Light"]["n"] = MakeValue(); break;
    case 3: object.components["Rigidbody"].erase(field); break;
    case 4:
    case 5: object.links[field] = target->id; break;
    case 6: object.items.insert(isRight ? object.items.end() : object.items.begin(), MakeValue()); break;
    case 7:
        if (Owns(object) && !object.items.empty())
            object.items[dice[3] % object.items.size()] = MakeValue();
        break;
    default: object.components["Rigidbody"][field] = MakeValue();
    }
}

SceneModel::Object* SceneModel::Choose(std::size_t die)
{
    std::vector<Object*> choices;
    for (Object& object : _objects)
        if (object.owner == Hand::Founder || Owns(object))
            choices.push_back(&object);
    std::ranges::sort(choices, {}, &Object::id);
    return choices.empty() ? nullptr : Pick(choices, die);
}

bool SceneModel::IsWithin(int object, int ancestor) const
{
    for (; object != 0; object = std::ranges::find(_objects, object, &Object::id)->parent)
        if (object == ancestor)
            return true;
    return false;
}

void SceneModel::Remove(int id)
{
    std::set<int> tree;
    for (const Object& object : _objects)
        if (IsWithin(object.id, id))
            tree.insert(object.id);
    std::erase_if(_objects, [&](const Object& object) { return tree.contains(object.id); });
    for (Object& object : _objects)
        std::erase_if(object.links, [&](const auto& link) { return tree.contains(link.second); });
}

std::string SceneModel::MakeValue()
{
    return fmt::format("v{}v", ++_serial);
}

std::string SceneModel::Spell(int id, bool withIds) const
{
    return withIds ? fmt::format("{:016}", id) : std::ranges::find(_objects, id, &Object::id)->name;
}

std::string SceneModel::WriteComponents(const Object& object, bool withIds) const
{
    std::string text;
    for (const auto& [type, fields] : object.components)
    {
        text += "<" + type;
        for (const auto& [name, value] : fields)
            text += fmt::format(" {}='{}'", name, value);
        text += "/>";
    }
    text += "<Script type='S'";
    for (const auto& [name, target] : object.links)
        text += fmt::format(" {}='{}'", name, Spell(target, withIds));
    text += "><items>";
    for (const std::string& item : object.items)
        text += fmt::format("<Item value='{}'/>", item);
    return text + "</items></Script>";
}

std::string SceneModel::ToXml(bool withIds) const
{
    std::string body;
    for (const Object& object : _objects)
    {
        body += object.comment.empty() ? "" : fmt::format("<!--{}-->", object.comment);
        body +=
            fmt::format("<GameObject{} name='{}'", withIds ? fmt::format(" id='{:016}'", object.id) : "", object.name);
        body += object.parent == 0 ? "" : fmt::format(" parent='{}'", Spell(object.parent, withIds));
        body += fmt::format(">{}</GameObject>\n", WriteComponents(object, withIds));
    }
    return SceneOf(body);
}

std::multiset<std::string> SceneModel::ListFacts(const std::string& xml)
{
    std::multiset<std::string> facts;
    AddFacts(ParseDocument(xml).GetXml().document_element(), "", facts);
    return facts;
}

} // namespace tenon::test
