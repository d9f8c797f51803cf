#pragma once

#include "XmlFile.h"

namespace tenon
{

/// Rewrites the tree of a scene or prefab that has no `version` as version 1. The same file always gives the same
/// result, ids included.
void UpgradeUnversioned(XmlFile& file, Diagnostics& diagnostics);

} // namespace tenon
