#include "Words.h"

#include "Content.h"
#include "Spelling.h"

#include <fmt/core.h>

namespace tenon::merge
{
namespace
{

std::string NameItself(const Revision& revision, const DocumentObject& object)
{
    const std::string_view name = object.element.attribute("name").value();
    const auto where = [&]
    {
        return object.idIsStored && revision.HasLastingIds()
                   ? ToString(object.id)
                   : fmt::format("object {}", &object - revision.GetObjects().data() + 1);
    };
    if (name.empty())
        return fmt::format("({})", where());
    return revision.TryResolve(name).object != NoObject ? ShowText(name)
                                                        : fmt::format("{} ({})", ShowText(name), where());
}

} // namespace

std::string NameObject(const Versions& versions, Side side, std::uint32_t row)
{
    const DocumentObject& object = *versions.Find(side, row);
    const std::uint32_t instanceRow = versions.InstanceOf(side, row);
    if (instanceRow == NoObject)
        return NameItself(versions[side], object);

    const DocumentObject& instance = *versions.Find(side, instanceRow);
    const std::string name = object.element.attribute("name").value();
    return fmt::format("{}/{}", NameItself(versions[side], instance),
                       ShowText(name.empty() ? versions.FindPart(side, row).name : name));
}

std::string NameObject(const Versions& versions, std::uint32_t row)
{
    const Three<pugi::xml_node> elements = versions.GetElements(row);
    Three<std::string_view> names;
    for (const Side side : AllSides)
        names[side] = elements[side].attribute("name").value();
    const Side changer = names.GetChanger();
    const Side branch = versions.Has(changer, row) ? changer : Other(changer);
    return NameObject(versions, versions.Has(branch, row) ? branch : Side::Base, row);
}

std::string NameComponent(pugi::xml_node component)
{
    const std::string_view type = ComponentTypeName(component);
    const std::size_t ordinal = CountEarlierOfItsType(component) + 1;
    return ordinal > 1 ? fmt::format("{} #{}", ShowText(type), ordinal) : ShowText(type);
}

std::string AppendField(std::string_view path, std::string_view field)
{
    return fmt::format("{}{}{}", path, path.empty() ? "" : ".", field);
}

std::string AppendMember(std::string_view path, pugi::xml_node member, std::size_t index)
{
    if (!IsElement(member, "Item"))
        return AppendField(path, member.name());
    const std::string_view name = member.attribute("name").value();
    return fmt::format("{}[{}]", path, name.empty() ? std::to_string(index) : ShowText(name));
}

std::string NamePath(pugi::xml_node component, pugi::xml_node element)
{
    if (element == component)
        return NameComponent(component);
    return AppendMember(NamePath(component, element.parent()), element, CountEarlierOfItsType(element));
}

std::string JoinSubject(std::string_view object, std::string_view path)
{
    return fmt::format("{}{}{}", object, object.empty() || path.empty() ? "" : " › ", path);
}

std::string ShowValue(const Versions& versions, const Scope& scope, std::string_view field, Value value)
{
    if (value.text == nullptr)
        value.text = scope.DefaultOf(field);
    if (value.text == nullptr)
        return scope.isOverride ? "(as in the prefab)" : "(default)";
    const Link link = versions.FindLink(scope, field, value);
    if (!link)
    {
        const FieldFacts* known = scope.Find(field);
        return *value.text == '\0' && known != nullptr && known->kind == FieldKind::Reference ? "(none)"
                                                                                              : ShowText(value.text);
    }
    std::string object = NameObject(versions, value.side, link.object);
    if (link.componentPart.empty())
        return object;
    return fmt::format("{}/{}", object, link.component.empty() ? "Transform" : NameComponent(link.component));
}

std::string ShowText(std::string_view text)
{
    std::string shown;
    for (const char letter : text)
    {
        const auto code = static_cast<unsigned char>(letter);
        if (letter == '\n')
            shown += "\\n";
        else if (code < ' ' || code == 0x7f)
            shown += fmt::format("\\x{:02x}", code);
        else
            shown += letter;
    }
    return text.empty() || Trim(text) != text ? fmt::format("\"{}\"", shown) : shown;
}

} // namespace tenon::merge
