#pragma once

#include "LoadReport.h"
#include "SceneLoader.h"

namespace tenon::detail
{

/// Whether any of its fields is an Event, or has one inside.
bool HoldsEvents(const TypeDescription& type);

/// Warns of each Event whose target lacks the script or the method that it names. Every object must be loaded.
void CheckEvents(const LoadedComponent& component, LoadReport& report,
                 FunctionRef<bool(std::string_view script)> isReportedMissing);

} // namespace tenon::detail
