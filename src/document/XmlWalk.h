#pragma once

#include <pugixml.hpp>

#include <bit>

namespace tenon
{

/// Calls `visit(attribute, name)`. Every pugixml accessor is a call into its library, so a walk over millions of
/// attributes uses the fewest: the empty name of the null attribute ends it.
template <class Visit>
void ForEachAttribute(pugi::xml_node element, const Visit& visit)
{
    pugi::xml_attribute attribute = element.first_attribute();
    for (const char* name = attribute.name(); *name != '\0'; name = attribute.name())
    {
        // Both the names and the nodes lie in file order, so what comes a few elements later can be fetched now.
        __builtin_prefetch(name + 2048);
        __builtin_prefetch(std::bit_cast<const char*>(attribute) + 4096);
        visit(attribute, name);
        attribute = attribute.next_attribute();
    }
}

/// For a name that is nearly always the expected one, where a call to strcmp costs more than the comparing.
inline bool IsSameName(const char* name, const char* expected)
{
    for (; *name == *expected; ++name, ++expected)
        if (*name == '\0')
            return true;
    return false;
}

} // namespace tenon
