#pragma once

#include "ImportCache.h"
#include "import/ImportedModel.h"

namespace tenon
{

/// From the cache, or else through the importer. Throws an Error that gives the cause alone.
ImportedModel ReadModel(const std::filesystem::path& file, const ImportCache& cache);

/// What an exported game has in the place of the model's file.
std::string ToExportedModel(ImportedModel model);

} // namespace tenon
