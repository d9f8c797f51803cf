#pragma once

#include <pugixml.hpp>

#include <vector>

namespace tenon::detail
{

/// The comments directly above an element, then the element: what is moved or removed as one.
std::vector<pugi::xml_node> WithComments(pugi::xml_node element);

/// Each group lists some of `parent`'s children in the order wanted. Its members swap places among themselves, so that
/// nothing else in the file moves.
void PutInOrder(pugi::xml_node parent, const std::vector<std::vector<pugi::xml_node>>& groups);

} // namespace tenon::detail
