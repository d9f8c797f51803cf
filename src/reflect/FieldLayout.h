#pragma once

#include <tenon/reflect/Description.h>

#include <span>
#include <unordered_map>

namespace tenon::detail
{

/// One attribute of a file's element, such as `posX` or `stats.hp`, or the child element of a list.
struct Leaf
{
    std::string name;
    std::vector<std::string> formerNames;
    /// Never a vector, colour or struct: those are taken apart.
    const ValueType* type = nullptr;
    /// From the start of its group's value.
    std::ptrdiff_t offset = 0;
    /// The innermost field, which has the attributes; null in a list of plain values.
    const FieldInfo* field = nullptr;

    void* In(void* value) const { return static_cast<std::byte*>(value) + offset; }
};

/// The leaves of one field of a component, or all those of a list's item.
struct LeafGroup
{
    /// Null for an item.
    const FieldInfo* field = nullptr;
    std::size_t first = 0;
    std::size_t count = 0;

    void Visit(void* owner, Access access, ValueVisitor visitor) const
    {
        if (field != nullptr)
            field->Visit(owner, access, visitor);
        else
            visitor(owner);
    }
};

/// A type's fields as a scene file spells them.
struct FieldLayout
{
    std::vector<Leaf> leaves;
    std::vector<LeafGroup> groups;
    bool mayHoldReferences = false;

    static FieldLayout OfComponent(const TypeDescription& type);
    static FieldLayout OfItem(const ValueType& type);

    std::span<const Leaf> LeavesOf(const LeafGroup& group) const { return {leaves.data() + group.first, group.count}; }
    std::vector<std::string> GetNames() const;
};

/// Makes each layout once.
class LayoutCache
{
public:
    const FieldLayout& OfComponent(const TypeDescription& type);
    const FieldLayout& OfItem(const ValueType& type);

private:
    std::unordered_map<const void*, FieldLayout> _layouts;
};

} // namespace tenon::detail
