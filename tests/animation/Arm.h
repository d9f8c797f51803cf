#pragma once

#include "TempFolder.h"

#include <tenon/animation/Animator.h>

namespace tenon::test
{

class GltfFile;

/// In Tenon's space: the bone Root at the origin, with its child Hand a metre above. The skin, white and seen from both
/// sides, is a strip from (-0.25, 0, 0) to (0.25, 2, 0). Its foot follows Root, its top Hand, and its middle both. The
/// same strip is also the rigid part Badge, at a fifth of the size and half a metre to the right of Hand.
///
/// Clips: Slide takes Root along X from 0 to 1 in a second, and Rise along Y from 0 to 2 in two. Left, Right and Far
/// hold it for a second at X = -1, X = 1 and Z = 4. Bend turns Hand over to +X in a second.
GltfFile MakeArm();
/// As arm.glb.
void WriteArm(const TempFolder& folder);
/// A new object, "Arm", that shows a model.
Animator* CreateArm(const std::string& clip = "", const std::string& model = "arm.glb");

} // namespace tenon::test
