#pragma once

#include <tenon/scene/GameObject.h>

#include <pugixml.hpp>

#include <span>

namespace tenon::host
{

/// `<Camera/>` or `<Script type="Patrol"/>`, with no field.
pugi::xml_node AppendComponentElement(pugi::xml_node parent, const detail::ComponentInfo& type);

/// Its <GameObject>, with every attribute, component and field.
std::string WriteLiveObject(const GameObject& object);

/// A <Scene> in which these are the roots.
std::string WriteLiveTrees(std::span<GameObject* const> roots);

} // namespace tenon::host
