#pragma once

#include "Expansion.h"

#include <tenon/core/FunctionRef.h>

namespace tenon
{

/// Applies the children of an instance or an override: each adds a component, removes one, or is a layer over the one
/// with its id, or else over the first of its type that an earlier child has not taken.
void OverrideComponents(std::vector<Expansion::Layers>& components, pugi::xml_node object, std::string_view objectName,
                        FunctionRef<void(pugi::xml_node, std::string)> warn);

} // namespace tenon
