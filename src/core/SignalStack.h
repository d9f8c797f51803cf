#pragma once

namespace tenon
{

/// Gives this thread a second stack for signal handlers, unless it has one, so that its overflow can be reported.
void EnsureSignalStack();

} // namespace tenon
