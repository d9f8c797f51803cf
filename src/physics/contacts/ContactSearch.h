#pragma once

#include "Contacts.h"
#include "simulation/Dynamics.h"

namespace tenon::detail
{

/// These touch the contacts that the last step left, if a script on either side has a hook for them.
void FindCollisions(Dynamics& dynamics, Contacts& contacts);
void FindTriggerOverlaps(Dynamics& dynamics, Contacts& contacts);

} // namespace tenon::detail
