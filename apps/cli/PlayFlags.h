#pragma once

#include "Player.h"

namespace CLI
{
class App;
}

namespace tenon::cli
{

/// The flags that `tenon run` and an exported game share. Parsing fills `play`, which must outlive `command`.
void AddPlayFlags(CLI::App& command, PlayOptions& play);

/// The flags of `tenon run` that need a compiler, which an exported game does without.
void AddDevelopmentFlags(CLI::App& command, PlayOptions& play, ScriptBuildOptions& build);

void AddDebugFlag(CLI::App& command, ScriptBuildOptions& build);

} // namespace tenon::cli
