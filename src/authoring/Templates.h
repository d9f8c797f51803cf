#pragma once

#include "TypeCatalog.h"

#include <tenon/core/Vector.h>

#include <filesystem>
#include <span>

// What the editor creates.

namespace tenon::editor
{

struct ObjectTemplate
{
    /// Its submenu, or nothing.
    const char* group;
    const char* name;
    /// Its components, with only the fields that are not the defaults.
    const char* components;
};

std::span<const ObjectTemplate> GetObjectTemplates();

/// These give a snippet of one object, with every field written. `position` is from its parent; UI ignores it.
Element CreateSnippet(const TypeCatalog& types, const ObjectTemplate& kind, const Vec3& position);
/// For a model, a prefab or a sound, by its path in the project.
Element CreateSnippet(const TypeCatalog& types, const std::filesystem::path& asset, const Vec3& position);

/// With a camera and a sun.
std::string NewSceneText(const TypeCatalog& types);
std::string NewMaterialText(const TypeCatalog& types);
/// Throws an Error if `className` cannot be one, or is taken.
std::string NewScriptText(const TypeCatalog& types, const std::string& className);

} // namespace tenon::editor
