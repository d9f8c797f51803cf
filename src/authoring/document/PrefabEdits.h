#pragma once

#include "Workspace.h"

// Edits between a scene and its prefabs' files, for use inside Workspace::Do. Each throws an Error if it is refused.

namespace tenon::editor
{

/// Writes the tree to a new file, and puts an instance of that in its place. References into and out of it hold.
void MakePrefab(Workspace& workspace, ObjectId object, const std::filesystem::path& file);

/// Moves the instance's overrides into its prefab, but for its name and place, and references to things outside it.
void ApplyInstance(Workspace& workspace, ObjectId instance);
/// Takes back all its overrides and additions, but for its name and place.
void RevertInstance(Workspace& workspace, ObjectId instance);
/// Makes plain objects of it, and of any prefabs nested in its own.
void UnpackInstance(Workspace& workspace, ObjectId instance);

/// Moves the overrides of these leaves into the prefab.
void ApplyFields(Workspace& workspace, const ComponentKey& component, std::span<const std::string> leaves);

} // namespace tenon::editor
