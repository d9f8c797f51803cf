#pragma once

#include <tenon/scene/detail/Storage.h>

namespace tenon::detail
{

/// Rewrites a node's local values from the space of one parent to that of another, so that it would stay where it is
/// in the world. Either parent may be empty.
void ChangeParentSpace(Node node, Node from, Node to);

/// Takes an object off its bone, if it hangs from one. It stays its parent's child.
void LeaveBone(Node node, bool keepWorldPose);
/// For an object that has just been given its socket: rewrites its local values so that it is where it was before.
void EnterBoneSpace(Node node);

} // namespace tenon::detail
