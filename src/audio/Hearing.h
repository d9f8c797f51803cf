#pragma once

#include "WorldState.h"

#include <tenon/audio/AudioSource.h>

namespace tenon::detail
{

/// How a source reaches the ears.
struct Heard
{
    float gain = 0;
    bool isPositioned = false;
    /// A unit vector, with +X to the listener's right, +Y above and +Z ahead.
    Vec3 direction = Vec3::Forward;
};

/// Where a world is heard from in one frame.
class Ears
{
public:
    /// The world is the current one.
    explicit Ears(const WorldState& world);

    Heard Hear(const AudioSource& source) const;

private:
    Vec3 _position;
    Quat _toLocal;
    float _volume = 1;
};

} // namespace tenon::detail
