#pragma once

#include <pugixml.hpp>

#include <cstdint>
#include <vector>

// Compares XML as it is spelt, and knows nothing of what it means.

namespace tenon::merge
{

/// In name, attributes and children, all in order.
bool AreIdentical(pugi::xml_node a, pugi::xml_node b);

/// Of all in an element but comments, the order of attributes, and its own `id`, `name` and `parent`.
std::uint64_t HashContent(pugi::xml_node element);

/// A number for each attribute and element in it, sorted. The more two elements share, the more alike they are.
std::vector<std::uint64_t> ListFeatures(pugi::xml_node element);

/// What lies between `next` and the component, item or object before it: comments, text, and elements that mean
/// nothing in a scene's root, but no conflict. They travel with `next`. If that is empty, it is what ends `parent`.
std::vector<pugi::xml_node> GetLead(pugi::xml_node parent, pugi::xml_node next);

/// How many of the same component type or element name come before it in its parent.
std::size_t CountEarlierOfItsType(pugi::xml_node member);

/// Whether it is a component, list, item or object, and so no part of a lead.
bool IsMember(pugi::xml_node node);

} // namespace tenon::merge
