#include "Change.h"

#include <utility>

namespace tenon
{

void AttributeChange::Swap(pugi::xml_node element)
{
    pugi::xml_attribute attribute = element.first_attribute();
    pugi::xml_attribute successor;
    std::size_t index = 0;
    for (; !attribute.empty() && attribute.name() != name; attribute = attribute.next_attribute())
        if (index++ == position)
            successor = attribute;

    std::optional<std::string> old;
    if (!attribute.empty())
    {
        old = attribute.value();
        position = index;
    }
    else if (value)
    {
        attribute = successor.empty() ? element.append_attribute(name.c_str())
                                      : element.insert_attribute_before(name.c_str(), successor);
    }

    if (value)
        attribute.set_value(value->c_str());
    else
        element.remove_attribute(attribute);
    value = std::move(old);
}

void ChildrenChange::Swap(pugi::xml_node element)
{
    const std::unique_ptr<pugi::xml_document> incoming = std::move(held);
    if (!incoming)
        held = std::make_unique<pugi::xml_document>();

    pugi::xml_node source = incoming ? incoming->first_child() : pugi::xml_node();
    pugi::xml_node cursor = element.first_child();
    std::size_t index = 0;
    for (const std::size_t position : positions)
    {
        for (; index < position; ++index)
            cursor = cursor.next_sibling();
        ++index;
        if (!incoming)
        {
            held->append_copy(cursor);
            element.remove_child(std::exchange(cursor, cursor.next_sibling()));
            continue;
        }
        if (cursor.empty())
            element.append_copy(source);
        else
            element.insert_copy_before(source, cursor);
        source = source.next_sibling();
    }
}

} // namespace tenon
