#pragma once

#include "Sides.h"

#include <pugixml.hpp>

namespace tenon::merge
{

/// Appends the merge of what comes before each version of `next`: see GetLead. It never conflicts. What either branch
/// added is kept, and what either removed goes. A branch that lacks `next` counts as having changed nothing.
void AppendLead(pugi::xml_node out, const Three<pugi::xml_node>& next);

/// The same for what ends each version of `parent`.
void AppendTail(pugi::xml_node out, const Three<pugi::xml_node>& parent);

} // namespace tenon::merge
