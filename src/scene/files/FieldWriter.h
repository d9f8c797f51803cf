#pragma once

#include "FieldLayout.h"
#include "WorldState.h"

#include <pugixml.hpp>

namespace tenon::detail
{

/// Brings an element up to date with a live component, and touches nothing else in it.
class FieldWriter
{
public:
    /// The text that names a target; nothing if the file cannot.
    using Namer = std::function<std::optional<std::string>(const ValueType& reference, Object& target)>;

    explicit FieldWriter(Namer name) : _name(std::move(name)) {}

    /// `baseline` is a component loaded from the element as it stands: a field that is the same in both keeps its
    /// text, or its absence. With none, every field is written. Returns whether anything differed.
    bool Write(pugi::xml_node element, Slot live, Slot baseline);

    /// Values that no file can hold, which were left out.
    const std::vector<std::string>& GetErrors() const { return _errors; }
    /// References that were written empty.
    const std::vector<std::string>& GetWarnings() const { return _warnings; }

private:
    bool WriteElement(pugi::xml_node element, const FieldLayout& layout, void* live, void* baseline);
    bool WriteGroup(pugi::xml_node element, std::span<const Leaf> leaves, bool indivisible, void* live, void* baseline);
    bool WriteLeaf(pugi::xml_node element, const Leaf& leaf, void* live, void* baseline);
    bool WriteListField(pugi::xml_node element, const Leaf& leaf, void* live, void* baseline);
    bool WriteItems(pugi::xml_node list, const ValueType& type, void* live, void* baseline);
    std::string Describe(const Leaf& leaf) const;

    Namer _name;
    LayoutCache _layouts;
    Slot _component = 0;
    std::vector<std::string> _errors;
    std::vector<std::string> _warnings;
};

} // namespace tenon::detail
