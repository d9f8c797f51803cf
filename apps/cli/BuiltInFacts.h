#pragma once

#include "merge/FileFacts.h"

#include <filesystem>

namespace tenon::cli
{

/// What reflection knows of the built-in components and XML assets. Prefabs are looked for in the project of `file`.
merge::FileFacts GatherFacts(const std::filesystem::path& file);

} // namespace tenon::cli
