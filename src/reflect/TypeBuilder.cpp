#include <tenon/reflect/TypeBuilder.h>

#include <algorithm>

namespace tenon
{

FieldBuilder::FieldBuilder(detail::TypeDescription& description, detail::FieldInfo field) : _description(&description)
{
    // A derived class may declare a base's field again, to give it other attributes.
    const auto same = std::ranges::find_if(
        description.fields, [&](const detail::FieldInfo& other)
        { return other.name == field.name && other.offset == field.offset && other.property == field.property; });
    _index = static_cast<std::size_t>(same - description.fields.begin());
    if (same == description.fields.end())
        description.fields.push_back(std::move(field));
}

FieldBuilder& FieldBuilder::Range(double low, double high)
{
    _description->fields[_index].range = detail::FieldRange{low, high};
    return *this;
}

FieldBuilder& FieldBuilder::Tooltip(std::string text)
{
    _description->fields[_index].tooltip = std::move(text);
    return *this;
}

FieldBuilder& FieldBuilder::FormerName(std::string name)
{
    _description->fields[_index].formerNames.push_back(std::move(name));
    return *this;
}

FieldBuilder& FieldBuilder::Indivisible()
{
    _description->fields[_index].indivisible = true;
    return *this;
}

bool detail::NoteReflected(TypeDescription& description, const std::type_info& type)
{
    if (std::ranges::any_of(description.reflectedClasses, [&](const std::type_info* seen) { return *seen == type; }))
        return false;
    description.reflectedClasses.push_back(&type);
    return true;
}

} // namespace tenon
