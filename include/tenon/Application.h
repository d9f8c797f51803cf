#pragma once

// For a program with a `main` of its own, linked to Tenon::Engine. Scripts that are compiled into the program are
// known as they are; those under the project's scripts/ are built and loaded, as `tenon run` does.

#include <tenon/scene/World.h>

#include <memory>
#include <string_view>

namespace tenon
{

/// Plays a project or a scene file to its end. The words are those that `main` was given, and may hold the flags of an
/// exported game. Logs what goes wrong, and returns the status for `main` to return.
int PlayProject(std::string_view path, int wordCount = 0, const char* const* words = nullptr);

/// A World with a project's settings and its start scene, or the scene file that is named, for the caller to tick.
/// It opens no window and no device. Throws an Error, after logging the details.
std::unique_ptr<World> OpenProject(std::string_view path, EngineMode mode = EngineMode::Play);

} // namespace tenon
