#pragma once

#include "AnimatorFields.h"
#include "Playback.h"
#include "Problem.h"

namespace tenon::detail
{

/// Finds the method by name each time, because scripts may be replaced between frames. What it throws is logged.
void CallEvent(const Component& animator, const AnimatorFields& fields, DueEvent event, ProblemSink report);

/// Reports each event whose method is not there now.
void CheckEvents(const Component& animator, const AnimatorFields& fields, ProblemSink report);

} // namespace tenon::detail
