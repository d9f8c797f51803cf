#pragma once

#include "LoadReport.h"
#include "WorldState.h"

namespace tenon::detail
{

/// Reads the attributes of a <GameObject>, but for `id` and `parent`.
void ReadObjectAttributes(pugi::xml_node element, Node node, LoadReport& report);

/// Writes those that differ from `baseline`, which is what the element gives as it stands; empty for a new element.
/// An override spells out a usual value too.
void WriteObjectAttributes(pugi::xml_node element, Node node, Node baseline, bool isOverride);

/// Adds the attribute if need be: last, or straight after `anchor` if that is given.
void SetAttribute(pugi::xml_node element, const char* name, const std::string& value, pugi::xml_attribute anchor = {});

} // namespace tenon::detail
