#pragma once

#include <tenon/core/ObjectId.h>

#include <pugixml.hpp>

#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

// Every edit is made of these two changes. Each holds the state that the tree lacks, and swaps it with the tree's, so
// the same call does it, undoes it and redoes it.

namespace tenon
{

/// Names an element by what lasts: undoing a removal brings back equal nodes, not the same ones.
struct ElementAddress
{
    /// None for the root element.
    ObjectId object = ObjectId::None;
    /// Among the object's child elements; nothing for the object itself.
    std::optional<std::size_t> component;
};

struct AttributeChange
{
    ElementAddress address;
    std::string name;
    /// Nothing for an attribute that is absent.
    std::optional<std::string> value;
    /// Where among the attributes it goes if it has to be added; past the last by default.
    std::size_t position = std::string::npos;

    void Swap(pugi::xml_node element);
};

/// Takes children out of an element, or puts them in if it holds them.
struct ChildrenChange
{
    ElementAddress address;
    /// Ascending, among all child nodes, while the children are in the tree.
    std::vector<std::size_t> positions;
    /// One top-level node for each position, or null.
    std::unique_ptr<pugi::xml_document> held;

    void Swap(pugi::xml_node element);
};

using Change = std::variant<AttributeChange, ChildrenChange>;

} // namespace tenon
