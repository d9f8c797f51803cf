#pragma once

#include "SourceScene.h"

#include <span>

namespace tenon::importer
{

/// Adds the file's clips to a model that has its nodes, for which `sources` are Assimp's. A damaged clip is left out,
/// with a warning.
void ImportClips(const SourceScene& source, std::span<const aiNode* const> sources, ImportedModel& model);

} // namespace tenon::importer
