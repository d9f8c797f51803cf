#pragma once

#include <filesystem>

namespace tenon
{

/// Loads a shared library for good, running its static initialisers. Throws an Error with the system's reason.
void LoadSharedLibrary(const std::filesystem::path& library);

/// Makes the first Ctrl+C a request, so that a game ends in good order. A second one kills, as usual.
void CatchInterrupt();
bool WasInterrupted();

} // namespace tenon
