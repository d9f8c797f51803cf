#pragma once

#include <tenon/reflect/Description.h>

#include <map>

// What a host knows of its types, as plain data, for a process that loads no script.

namespace tenon::protocol
{

using detail::FieldRange;
using detail::ValueKind;

struct ValueSchema
{
    ValueKind kind = ValueKind::Bool;
    /// Struct and Event: its key in Schema::structs. Enum: its name. Reference: its target's type, as "GameObject".
    /// Asset: its kind, as "material".
    std::string typeName;
    /// Integer: its size in bytes. Vector: 2, 3 or 4 parts.
    int size = 0;
    bool isSigned = false;
    /// Enum: its values' names. Reference: the component types that fit, or none for a GameObject.
    std::vector<std::string> choices;
    /// List: exactly one.
    std::vector<ValueSchema> item;

    bool operator==(const ValueSchema&) const = default;
};

struct FieldSchema
{
    std::string name;
    ValueSchema value;
    std::optional<FieldRange> range;
    std::string tooltip;
    std::vector<std::string> formerNames;
};

struct StructSchema
{
    std::vector<FieldSchema> fields;
    /// An <Item> with every field of a newly made one.
    std::string defaultXml;
};

struct RequirementSchema
{
    /// The types that meet it.
    std::vector<std::string> choices;
    /// What to add if it is not met; empty if nothing can be.
    std::string supply;
};

struct TypeSchema
{
    std::string name;
    std::string displayName;
    ComponentType kind = ComponentType::Script;
    std::vector<FieldSchema> fields;
    /// The element of a newly made one, with every field. It has none if the constructor fails.
    std::string defaultXml;
    std::vector<std::string> methods;
    std::vector<RequirementSchema> requirements;
    /// Where a script is registered; the path is absolute.
    std::string file;
    int line = 0;
};

struct Schema
{
    /// Built-ins, then scripts by name.
    std::vector<TypeSchema> components;
    /// The root elements of asset files: Material, and Texture.
    std::vector<TypeSchema> files;
    std::map<std::string, StructSchema> structs;
};

} // namespace tenon::protocol
