#pragma once

#include "Revision.h"

namespace tenon::merge
{

/// After branches have merged each other, git makes up a base by merging, conflicts and all. What such a base holds
/// for a conflict is only one side's, so a branch that chose that side would seem to have changed nothing.
/// This gives a base in which all that both branches have since resolved is unlike either; nothing if there is none.
std::optional<Revision> BlurResolvedConflicts(const Revision& base, const Revision& ours, const Revision& theirs);

} // namespace tenon::merge
