#include "CarriedValues.h"

#include "TypeRegistry.h"

namespace tenon::detail
{
namespace
{

/// A script that is about to go leaves its object behind, on which its successor may be found.
Object* WhatWillRemainOf(Object* target)
{
    const auto* component = dynamic_cast<Component*>(target);
    const bool goes = component != nullptr && TypeRegistry::GetInstance().Find(component->GetTypeName()) == nullptr;
    return goes ? component->GetGameObject() : target;
}

} // namespace

const FieldLayout& CarriedValues::LayoutOf(const ComponentInfo& type)
{
    const auto [entry, isNew] = _members.try_emplace(&type);
    if (std::vector<FieldInfo>& members = entry->second.fields; isNew)
    {
        members = type.fields;
        members.insert(members.end(), type.state.begin(), type.state.end());
    }
    return _layouts.OfComponent(entry->second);
}

void CarriedValues::TakeFrom(std::span<ComponentPool* const> pools)
{
    _taken.clear();
    _complaints.clear();
    std::erase_if(_held, [](const auto& entry) { return !entry.second.component; });
    for (const ComponentPool* pool : pools)
        pool->ForEachAlive([this](Slot slot) { _taken.push_back({ComponentAt(slot), Take(slot)}); });
}

CarriedValues::Values CarriedValues::Take(Slot slot)
{
    const FieldLayout& layout = LayoutOf(TypeAt(slot));
    Values values;
    values.reserve(layout.leaves.size());
    for (const LeafGroup& group : layout.groups)
    {
        const auto read = [&](void* value)
        {
            for (const Leaf& leaf : layout.LeavesOf(group))
                values.emplace_back(leaf, leaf.In(value), _layouts, [](Object* to) { return WhatWillRemainOf(to); });
        };
        Guarded(slot, *group.field, [&] { group.Visit(StorageAt(slot), Access::Read, read); });
    }
    return values;
}

void CarriedValues::PutBack()
{
    for (const auto& [component, values] : std::exchange(_taken, {}))
    {
        if (!component)
            continue;
        const Slot slot = ComponentAccess::GetSlot(*component);
        const auto held = _held.extract(slot);
        if (Values left = Put(slot, values, held ? held.mapped().values : Values()); !left.empty())
            _held[slot] = {component, std::move(left)};
    }
    for (const auto& [field, complaint] : std::exchange(_complaints, {}))
        Log::Warn("{} {}{}", field, complaint.message,
                  complaint.count > 1 ? fmt::format(" (and on {} more)", complaint.count - 1) : "");
}

CarriedValues::Values CarriedValues::Put(Slot slot, const Values& values, const Values& held)
{
    const FieldLayout& layout = LayoutOf(TypeAt(slot));
    std::vector<const FieldValue*> spent;
    const auto putLeaf = [&](const Leaf& leaf, void* value)
    {
        // A held value is the older, so the other is only what stood in for it.
        const FieldValue* older = FieldValue::FindFor(leaf, held);
        const FieldValue* newer = FieldValue::FindFor(leaf, values);
        if (older != nullptr && older->PutInto(*leaf.type, value, _layouts).empty())
            spent.insert(spent.end(), {older, newer});
        else if (newer == nullptr)
            return;
        else if (const std::string problem = newer->PutInto(*leaf.type, value, _layouts); problem.empty())
            spent.push_back(newer);
        else
            Complain(slot, leaf.name, problem + "; the value comes back when the field can hold it");
    };
    for (const LeafGroup& group : layout.groups)
    {
        const auto write = [&](void* value)
        {
            for (const Leaf& leaf : layout.LeavesOf(group))
                putLeaf(leaf, leaf.In(value));
        };
        const auto hasValue = [&](const Leaf& leaf)
        { return FieldValue::FindFor(leaf, values) != nullptr || FieldValue::FindFor(leaf, held) != nullptr; };
        const std::size_t spentBefore = spent.size();
        if (std::ranges::any_of(layout.LeavesOf(group), hasValue) &&
            !Guarded(slot, *group.field, [&] { group.Visit(StorageAt(slot), Access::Write, write); }))
            spent.resize(spentBefore);
    }

    Values left;
    for (const Values* source : {&held, &values})
        for (const FieldValue& value : *source)
            if (std::ranges::count(spent, &value) == 0 &&
                std::ranges::count(left, value.GetName(), &FieldValue::GetName) == 0)
                left.push_back(value);
    return left;
}

bool CarriedValues::Guarded(Slot slot, const FieldInfo& field, FunctionRef<void()> work)
{
    const ScriptScope scope(TypeAt(slot), ComponentAt(slot)->GetTransform(), "a property");
    try
    {
        work();
        return true;
    }
    catch (...)
    {
        Complain(slot, field.name, "its property threw: " + DescribeException());
        return false;
    }
}

void CarriedValues::Complain(Slot slot, std::string_view field, std::string_view problem)
{
    if (Complaint& complaint = _complaints[fmt::format("{}.{}", TypeAt(slot).name, field)]; complaint.count++ == 0)
        complaint.message = fmt::format("on '{}' did not carry on: {}", ComponentAt(slot)->GetName(), problem);
}

} // namespace tenon::detail
