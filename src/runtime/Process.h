#pragma once

#include <filesystem>
#include <string>

namespace tenon
{

/// Loads a shared library for good, running its static initialisers. Throws an Error with the system's reason.
void LoadSharedLibrary(const std::filesystem::path& library);

/// Stands for the program and every library that is loaded now, by the ids that their linker gave them.
std::string IdentifyBuild();

/// Makes the first Ctrl+C a request, so that a game ends in good order. A second one kills, as usual.
void CatchInterrupt();
bool WasInterrupted();

} // namespace tenon
