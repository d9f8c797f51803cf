#pragma once

#include "Sides.h"

#include <pugixml.hpp>

#include <string_view>

namespace tenon::merge
{

/// The fields of a component may refer to its own items by name, as an Animator's transitions do to its states.
/// Returns a name that `user` has come to use more, and whose item the other branch has removed or renamed; else
/// nothing.
std::string_view FindLostName(const Three<pugi::xml_node>& component, Side user);

} // namespace tenon::merge
