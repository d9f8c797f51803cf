#pragma once

#include <tenon/core/ObjectId.h>

#include <pugixml.hpp>

#include <filesystem>
#include <functional>
#include <string>
#include <string_view>

namespace tenon
{

inline constexpr int SceneFormatVersion = 1;

/// The attributes that tie a file to its prefabs.
namespace prefab_attribute
{
inline constexpr const char* File = "prefab";
inline constexpr const char* Instance = "instance";
inline constexpr const char* Source = "source";
/// With a hyphen, so that no field can have this name.
inline constexpr const char* Change = "on-prefab";
} // namespace prefab_attribute

bool IsElement(pugi::xml_node node, std::string_view name);

/// Plain, or in a CDATA section.
inline bool IsText(pugi::xml_node node)
{
    return node.type() == pugi::node_pcdata || node.type() == pugi::node_cdata;
}

/// The element's name, or the `type` of a <Script>.
std::string_view ComponentTypeName(pugi::xml_node component);

/// The name of a file's root element, even if the rest is damaged; empty if it has none.
std::string PeekRootName(const std::filesystem::path& file);

/// None if the element has no well-formed `id`.
ObjectId StoredIdOf(pugi::xml_node element);

/// How a message speaks of an object: its name in quotes, or else its id.
std::string DescribeObject(pugi::xml_node object);

/// Gives an id to each script that has none and shares its type with another on the same object. An override of
/// a prefab's script is left alone.
void IdentifyRepeatedScripts(pugi::xml_node object, const std::function<ObjectId()>& makeId);

} // namespace tenon
