#pragma once

#include "Jobs.h"

#include <tenon/scene/detail/Storage.h>

#include <span>

namespace tenon::detail
{

/// Brings every stale world matrix up to date, with the same bits that RefreshMatrix would give.
void SettleMatrices(std::span<ObjectPage* const> pages, Jobs& jobs);

} // namespace tenon::detail
