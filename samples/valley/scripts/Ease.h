#pragma once
#include <tenon/Tenon.h>
using namespace tenon;

/// The share of a gap to close in this frame, so that it halves in every `halfLife` seconds at any frame rate.
inline float Ease(float halfLife)
{
    return 1 - std::exp2(-Time::DeltaTime() / halfLife);
}
