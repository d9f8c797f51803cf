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

    explicit FieldWriter(Namer name) : FieldWriter(std::move(name), 0, std::make_shared<LayoutCache>()) {}

    /// `baseline` is a component loaded from the element as it stands: a field that is the same in both keeps its
    /// text, or its absence. With none, every field is written. Returns whether anything differed.
    /// An override is read over other elements, so what it leaves out is not the default.
    bool Write(pugi::xml_node element, Slot live, Slot baseline, bool isOverride = false);

    /// Every field of a struct, which is in the component that was last written or else holds only what a file can.
    void WriteAll(pugi::xml_node element, const FieldLayout& layout, void* owner)
    {
        WriteElement(element, layout, owner, nullptr);
    }

    /// Values that no file can hold, which were left out.
    const std::vector<std::string>& GetErrors() const { return _errors; }
    /// References and assets that a file cannot name.
    const std::vector<std::string>& GetWarnings() const { return _warnings; }

private:
    /// For a trial, whose errors and warnings do not count.
    FieldWriter(Namer name, Slot component, std::shared_ptr<LayoutCache> layouts)
        : _name(std::move(name)), _layouts(std::move(layouts)), _component(component)
    {
    }

    bool WriteElement(pugi::xml_node element, const FieldLayout& layout, void* live, void* baseline);
    bool WriteGroup(pugi::xml_node element, std::span<const Leaf> leaves, bool indivisible, void* live, void* baseline);
    bool WriteLeaf(pugi::xml_node element, const Leaf& leaf, void* live, void* baseline);
    bool WriteListField(pugi::xml_node element, const Leaf& leaf, void* live, void* baseline);
    bool WriteItems(pugi::xml_node list, const ValueType& type, void* live, void* baseline);
    bool WriteItem(pugi::xml_node item, const ValueType& type, void* live, std::size_t index, void* baseline,
                   std::size_t oldIndex);
    std::string Describe(const Leaf& leaf) const;

    Namer _name;
    std::shared_ptr<LayoutCache> _layouts;
    Slot _component;
    std::vector<std::string> _errors;
    std::vector<std::string> _warnings;
};

} // namespace tenon::detail
