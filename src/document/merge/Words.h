#pragma once

#include "Versions.h"

// How differences and conflicts speak of objects and values. Each result is one line.

namespace tenon::merge
{

/// Its name, with its id if that is not enough. An override is "Instance/Part".
std::string NameObject(const Versions& versions, Side side, std::uint32_t row);
/// By the name that it has after the merge.
std::string NameObject(const Versions& versions, std::uint32_t row);

/// "Rigidbody", or "Patrol #2" for the second of a type.
std::string NameComponent(pugi::xml_node component);

/// `path` with a field, list or item added: "Route.stops", "Route.stops[2]", "Animator.states[Walk]".
std::string AppendField(std::string_view path, std::string_view field);
std::string AppendMember(std::string_view path, pugi::xml_node member, std::size_t index);

/// Of a component, or of a list or item in it.
std::string NamePath(pugi::xml_node component, pugi::xml_node element);

/// "Player › Rigidbody.mass"; either part may be empty.
std::string JoinSubject(std::string_view object, std::string_view path);

/// A reference shows as its target's name, and an absent value as its default if that is known.
std::string ShowValue(const Versions& versions, const Scope& scope, std::string_view field, Value value);

/// With line breaks and other control characters escaped, and in quotes if its ends would not show.
std::string ShowText(std::string_view text);

} // namespace tenon::merge
