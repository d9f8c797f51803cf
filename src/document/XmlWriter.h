#pragma once

#include <pugixml.hpp>

#include <string>

namespace tenon
{

/// The canonical text: a node a line, four spaces a level, double quotes, `<Empty a="1"/>`, LF, UTF-8. Text and CDATA
/// are written as they are, with no white space added around them. Reading the result and writing it again changes no
/// byte. A byte that is not valid UTF-8 becomes U+FFFD, so that the result can always be read; for the same
/// reason, it throws an Error rather than give more than 1 GiB.
std::string WriteXml(const pugi::xml_document& document);

/// The same for one node and all in it, with no line break at the end.
std::string WriteXmlNode(pugi::xml_node node);

} // namespace tenon
