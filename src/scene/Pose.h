#pragma once

#include <tenon/scene/detail/Storage.h>

namespace tenon::detail
{

/// Rewrites a node's local values from the space of one parent to that of another, so that it would stay where it is
/// in the world. Either parent may be empty.
void ChangeParentSpace(Node node, Node from, Node to);

} // namespace tenon::detail
