#pragma once

#include <tenon/graphics/ParticleSystem.h>

namespace tenon::detail
{

/// Its preset's, if it has one.
const ParticleSettings& SettingsInEffect(const ParticleSystem& system);

} // namespace tenon::detail
