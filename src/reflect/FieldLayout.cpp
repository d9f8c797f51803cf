#include "FieldLayout.h"

#include <tenon/reflect/ValueTraits.h>

#include <algorithm>

namespace tenon::detail
{
namespace
{

/// Every spelling of a value's name, the current one first. An item's name is empty.
using Spellings = std::vector<std::string>;

Spellings Within(const Spellings& outer, const FieldInfo& field)
{
    Spellings inner;
    for (const std::string& prefix : outer)
    {
        const std::string start = prefix.empty() ? "" : prefix + '.';
        inner.push_back(start + field.name);
        for (const std::string& former : field.formerNames)
            inner.push_back(start + former);
    }
    return inner;
}

bool MayHoldReferences(const ValueType& type, int depth)
{
    // A struct may hold a list of itself.
    constexpr int MaxDepth = 4;
    if (type.kind == ValueKind::Reference || depth == MaxDepth)
        return true;
    if (type.kind == ValueKind::List)
        return MayHoldReferences(type.item(), depth + 1);
    return type.members != nullptr && std::ranges::any_of(type.members().fields, [depth](const FieldInfo& member)
                                                          { return MayHoldReferences(*member.type, depth + 1); });
}

void AddLeaves(FieldLayout& layout, const Spellings& names, const ValueType& type, std::ptrdiff_t offset,
               const FieldInfo* field)
{
    if (type.members != nullptr)
    {
        for (const FieldInfo& member : type.members().fields)
            AddLeaves(layout, Within(names, member), *member.type, offset + member.offset, &member);
    }
    else if (type.kind == ValueKind::Vector || type.kind == ValueKind::Color)
    {
        const std::string_view suffixes = type.kind == ValueKind::Color ? "RGBA" : "XYZW";
        for (std::size_t part = 0; part < type.size / sizeof(float); ++part)
        {
            Spellings suffixed = names;
            for (std::string& name : suffixed)
                name += name.empty() ? static_cast<char>(suffixes[part] - 'A' + 'a') : suffixes[part];
            AddLeaves(layout, suffixed, ValueTraits<float>::Get(),
                      offset + static_cast<std::ptrdiff_t>(part * sizeof(float)), field);
        }
    }
    else
    {
        layout.leaves.push_back(
            {names[0].empty() ? "value" : names[0], {names.begin() + 1, names.end()}, &type, offset, field});
        layout.mayHoldReferences |= MayHoldReferences(type, 0);
    }
}

} // namespace

FieldLayout FieldLayout::OfComponent(const TypeDescription& type)
{
    FieldLayout layout;
    for (const FieldInfo& field : type.fields)
    {
        const std::size_t first = layout.leaves.size();
        AddLeaves(layout, Within({""}, field), *field.type, 0, &field);
        layout.groups.push_back({&field, first, layout.leaves.size() - first});
    }
    return layout;
}

FieldLayout FieldLayout::OfItem(const ValueType& type)
{
    FieldLayout layout;
    AddLeaves(layout, {""}, type, 0, nullptr);
    layout.groups.push_back({nullptr, 0, layout.leaves.size()});
    return layout;
}

std::vector<std::string> FieldLayout::GetNames() const
{
    std::vector<std::string> names(leaves.size());
    std::ranges::transform(leaves, names.begin(), &Leaf::name);
    return names;
}

const FieldLayout& LayoutCache::OfComponent(const TypeDescription& type)
{
    const auto found = _layouts.find(&type);
    return found != _layouts.end() ? found->second : (_layouts[&type] = FieldLayout::OfComponent(type));
}

const FieldLayout& LayoutCache::OfItem(const ValueType& type)
{
    const auto found = _layouts.find(&type);
    return found != _layouts.end() ? found->second : (_layouts[&type] = FieldLayout::OfItem(type));
}

} // namespace tenon::detail
