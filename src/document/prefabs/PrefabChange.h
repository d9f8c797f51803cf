#pragma once

#include "SceneXml.h"
#include "Spelling.h"

namespace tenon
{

/// An element's `on-prefab`: "add" or "remove" however it is spelt, else as typed.
inline std::string_view PrefabChangeOf(pugi::xml_node element)
{
    const std::string_view typed = Trim(element.attribute(prefab_attribute::Change).value());
    for (const std::string_view known : {"add", "remove"})
        if (EqualsIgnoringCase(typed, known))
            return known;
    return typed;
}

} // namespace tenon
