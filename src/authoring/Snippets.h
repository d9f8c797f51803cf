#pragma once

#include "SceneSource.h"

// A snippet is a <Scene> that is on its way into another: from the clipboard, the create menu or a dropped file.

namespace tenon::editor
{

Element EmptySnippet();
/// From any text that loads as a scene or prefab. Throws an Error with the reason.
Element ParseSnippet(std::string text);

/// Its <GameObject>, with no parent and no tie to a prefab.
Element AsPlainObject(const ObjectState& state);

std::vector<Element*> RootsOf(Element& snippet);
std::vector<ObjectId> RootIdsOf(Element& snippet);

/// Gives its objects new ids, which references within it follow, and its roots names that no sibling has. Returns the
/// roots.
std::vector<ObjectId> AddSnippet(SceneSource& scene, Element snippet, ObjectId parent,
                                 ObjectId before = ObjectId::None);

} // namespace tenon::editor
