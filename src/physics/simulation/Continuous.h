#pragma once

#include "BodyState.h"

namespace tenon::detail
{

/// After a step, moves a body back along its path to the first thing that it went deep into or through. It keeps its
/// velocity, so the next step finds the contact, with its bounce and its hooks.
void StopAtFirstObstacle(Dynamics& dynamics, BodyState& body);

} // namespace tenon::detail
