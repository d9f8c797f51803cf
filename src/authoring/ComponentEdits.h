#pragma once

#include "SceneSource.h"

#include <filesystem>

// Edits that follow the rules of the object model, in a document or a game. Each throws an Error if it is refused.

namespace tenon::editor
{

/// With whatever it requires.
void AddComponentByName(SceneSource& scene, ObjectId object, const std::string& type);
/// Unless another component requires it.
void RemoveUnrequired(SceneSource& scene, const ComponentKey& component);
void ResetComponent(SceneSource& scene, const ComponentKey& component);

/// The scripts that a source file registers; `file` is absolute.
std::vector<std::string> ScriptsInFile(const TypeCatalog& types, const std::filesystem::path& file);
/// Gives an object a material, texture, font, sound or script that was dropped on it.
void AttachAsset(SceneSource& scene, ObjectId object, const std::filesystem::path& root,
                 const std::filesystem::path& asset);

} // namespace tenon::editor
