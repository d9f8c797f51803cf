#pragma once

#include "FieldFile.h"

namespace tenon::detail
{

/// Holds MaterialFields.
extern const FieldFile MaterialFile;

} // namespace tenon::detail
