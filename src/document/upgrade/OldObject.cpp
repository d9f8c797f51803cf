#include "OldObject.h"

#include "Numbers.h"
#include "SceneXml.h"
#include "Spelling.h"
#include "XmlWriter.h"

#include <fmt/core.h>

namespace tenon::upgrade
{

void OldObject::Warn(pugi::xml_node at, std::string_view message) const
{
    diagnostics->Warn(file->PlaceOf(at), fmt::format("{}: {}", DescribeObject(element), message));
}

void OldObject::Refuse(pugi::xml_node at, std::string_view message) const
{
    diagnostics->Error(file->PlaceOf(at), fmt::format("{}: {}", DescribeObject(element), message));
}

void OldObject::SetAside(pugi::xml_node ignored, std::string_view reason) const
{
    Warn(ignored, fmt::format("this {} is ignored, because {}; it is kept as a comment", ignored.name(), reason));
    QuoteInComment(ignored, fmt::format("Ignored, because {}", reason));
    ignored.parent().remove_child(ignored);
}

void OldObject::NameNumber(pugi::xml_node owner, const char* attribute, std::span<const char* const> names) const
{
    pugi::xml_attribute field = owner.attribute(attribute);
    std::int64_t number = 0;
    if (ParseValue(field.value(), number) != nullptr)
        return;
    if (number >= 0 && number < std::ssize(names) && names[static_cast<std::size_t>(number)] != nullptr)
    {
        field.set_value(names[static_cast<std::size_t>(number)]);
        return;
    }
    std::string choices;
    for (std::size_t i = 0; i < names.size(); ++i)
        if (names[i] != nullptr)
            choices += fmt::format("{}{} ({})", choices.empty() ? "" : ", ", i, names[i]);
    Refuse(owner, fmt::format("{}.{} is {}; use one of {}", owner.name(), attribute, number, choices));
}

void AddFields(pugi::xml_node element, std::initializer_list<Field> fields)
{
    for (const Field& field : fields)
        if (element.attribute(field.name).empty())
            element.append_attribute(field.name).set_value(field.value);
}

void RemoveFields(pugi::xml_node element, std::initializer_list<const char*> names)
{
    for (const char* name : names)
        element.remove_attribute(name);
}

void RenameField(pugi::xml_node element, const char* oldName, const char* newName)
{
    if (element.attribute(newName).empty())
        element.attribute(oldName).set_name(newName);
}

bool HasFlag(pugi::xml_node element, const char* name, bool value)
{
    bool stored = false;
    return ParseValue(element.attribute(name).value(), stored) == nullptr && stored == value;
}

void QuoteInComment(pugi::xml_node element, std::string_view reason)
{
    std::string text = fmt::format(" {}: ", reason);
    bool isIndentation = false;
    for (const char letter : WriteXmlNode(element))
    {
        isIndentation = letter == '\n' || (isIndentation && letter == ' ');
        // A comment may not hold two hyphens in a row.
        if (letter == '-' && text.back() == '-')
            text += "&#45;";
        else if (!isIndentation)
            text += letter;
    }
    element.parent().insert_child_before(pugi::node_comment, element).set_value((text + ' ').c_str());
}

std::string_view WithoutClassKeyword(std::string_view typeName)
{
    constexpr std::string_view Keyword = "class ";
    typeName = Trim(typeName);
    return typeName.starts_with(Keyword) ? typeName.substr(Keyword.size()) : typeName;
}

MethodKey SplitMethodKey(std::string_view key)
{
    key = WithoutClassKeyword(key);
    const std::size_t separator = key.rfind("::");
    if (separator == std::string_view::npos)
        return {{}, std::string(key)};
    return {std::string(key.substr(0, separator)), std::string(key.substr(separator + 2))};
}

} // namespace tenon::upgrade
