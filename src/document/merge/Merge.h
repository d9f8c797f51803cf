#pragma once

#include "FileFacts.h"
#include "Revision.h"

namespace tenon::merge
{

struct Merged
{
    /// Canonical, and sound whatever the conflicts.
    std::string text;
    /// Those that the text records, in words. Some may have been there before.
    std::vector<std::string> conflicts{};
    /// What the merge did on a guess.
    std::vector<std::string> notes{};
};

/// Makes the changes of both branches to `base`. Where they conflict, ours' value holds, nothing is removed, and the
/// file records both. Throws an Error if they are not versions of one file, or the result would pass a limit.
Merged Merge(const Revision& base, const Revision& ours, const Revision& theirs, const FileFacts& facts);

} // namespace tenon::merge
