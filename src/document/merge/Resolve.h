#pragma once

#include "Sides.h"

#include <optional>
#include <set>
#include <string>

namespace tenon::merge
{

/// Takes one branch's side in the conflicts that a file records, and returns its canonical text. With no `winner` the
/// records go, and all else stays as it is. `only` picks some, counting from 0.
/// What a record would change but is no longer there is passed over. Throws an Error if the file cannot be read.
std::string Resolve(std::string text, const std::string& fileName, std::optional<Side> winner,
                    const std::set<std::size_t>* only = nullptr);

} // namespace tenon::merge
