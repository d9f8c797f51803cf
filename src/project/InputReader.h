#pragma once

#include "Diagnostics.h"
#include "InputSettings.h"
#include "XmlFile.h"

#include <functional>

namespace tenon
{

/// Warns of an element's attributes and children that are not in these lists.
using UnknownNameCheck = std::function<void(pugi::xml_node element, const std::vector<std::string>& attributes,
                                            const std::vector<std::string>& children)>;

/// Reads project.xml's <Input>. An axis or action takes the place of the default one of its name.
void ReadInputSettings(const XmlFile& file, pugi::xml_node input, detail::InputSettings& settings,
                       Diagnostics& diagnostics, const UnknownNameCheck& warnOfUnknown);

} // namespace tenon
