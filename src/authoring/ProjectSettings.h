#pragma once

#include "TypeCatalog.h"

// project.xml, seen as one element with fields and lists, as a component is.

namespace tenon::editor
{

/// Has the type "Project".
const TypeCatalog& GetSettingsTypes();

/// With every field.
Element ToSettings(const Element& project);
/// Changes only what `changes` has.
void ApplySettings(Element& project, const Element& changes);
/// Makes a new item one that the project accepts.
void PrepareSetting(const Element& settings, std::string_view list, Element& item);

} // namespace tenon::editor
