#pragma once

#include "WorldState.h"

namespace tenon::detail
{

/// Attaches whatever a component requires and its object lacks, and what those require, without waking them.
/// Returns a requirement that nothing could be made for, or null.
const Requirement* AttachRequirements(Node node, Slot slot);

/// "Patrol requires a Collider ..."
std::string DescribeUnmet(const ComponentInfo& type, const Requirement& requirement);

} // namespace tenon::detail
