#pragma once

#include "Element.h"

#include <tenon/core/Vector.h>

// Edits of an <Animator> that keep its graph whole: states and parameters are known by name.

namespace tenon::editor
{

/// The items of "states", "transitions" or "parameters".
std::vector<const Element*> ListOf(const Element& animator, std::string_view list);
/// `wanted`, with a number if an item of that list has it already.
std::string FindFreeName(const Element& animator, std::string_view list, const std::string& wanted);

/// Follows an edit that renamed or removed one state or parameter through the rest of the graph. Throws an Error if the
/// new name is empty or taken.
void KeepGraphWhole(const Element& before, Element& after);

/// Where to draw each state: at its position, or in a ring if none has one.
std::vector<Vec2> LayOutStates(const Element& animator);

} // namespace tenon::editor
