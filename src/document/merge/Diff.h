#pragma once

#include "FileFacts.h"
#include "Revision.h"

namespace tenon::merge
{

/// What differs, a line each, in the order of the newer file: "Player › Rigidbody.mass: 1 → 2".
/// Spelling and layout make no difference. Throws an Error if the two are not the same kind of file.
std::vector<std::string> Diff(const Revision& older, const Revision& newer, const FileFacts& facts);

} // namespace tenon::merge
