#pragma once

#include "ImportedModel.h"

namespace tenon
{

/// Throws an Error unless every index, enum and flag is one that the engine can follow without looking.
void CheckModel(const ImportedModel& model);

} // namespace tenon
