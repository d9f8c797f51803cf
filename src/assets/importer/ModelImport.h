#pragma once

#include "import/ImportedModel.h"

#include <filesystem>

namespace tenon::importer
{

/// Throws an Error that gives the cause alone.
ImportedModel ImportModel(const std::filesystem::path& file);

} // namespace tenon::importer
