#include "FieldWriter.h"

#include "ObjectAttributes.h"
#include "ScalarText.h"
#include "ScriptScope.h"

namespace tenon::detail
{
namespace
{

void* LeafIn(const Leaf& leaf, void* value)
{
    return value != nullptr ? leaf.In(value) : nullptr;
}

/// Its type, and how many of that type come before it on its object.
std::pair<const ComponentInfo*, int> PlaceOnObject(const Object* target)
{
    const auto* component = dynamic_cast<const Component*>(target);
    if (component == nullptr)
        return {};
    const Slot slot = ComponentAccess::GetSlot(*component);
    return {&TypeAt(slot), CountEarlierTwins(slot)};
}

/// `reference` names `live`. The baseline's objects go by their ids in the file.
bool IsSameTarget(std::string_view reference, const Object* live, const Object* baseline)
{
    const auto* component = dynamic_cast<const Component*>(baseline);
    return baseline != nullptr && PlaceOnObject(live) == PlaceOnObject(baseline) &&
           reference.starts_with(
               ToString(component != nullptr ? component->GetGameObject()->GetId() : baseline->GetId()));
}

/// Under its name, or else a former one.
pugi::xml_node FindList(pugi::xml_node element, const Leaf& leaf)
{
    pugi::xml_node list = element.child(leaf.name.c_str());
    for (auto former = leaf.formerNames.begin(); !list && former != leaf.formerNames.end(); ++former)
        list = element.child(former->c_str());
    return list;
}

} // namespace

bool FieldWriter::Write(pugi::xml_node element, Slot live, Slot baseline, bool isOverride)
{
    const ScriptScope scope(TypeAt(live), ComponentAt(live)->GetTransform(), "a property");
    _component = live;
    const bool enabled = SlotState(live).Is(Enabled);
    const bool toggled = enabled != (baseline == 0 || SlotState(baseline).Is(Enabled));
    if (toggled && enabled && !isOverride)
        element.remove_attribute("enabled");
    else if (toggled)
        SetAttribute(element, "enabled", enabled ? "true" : "false");
    const FieldLayout& layout = _layouts->OfComponent(TypeAt(live));
    return WriteElement(element, layout, StorageAt(live), baseline != 0 ? StorageAt(baseline) : nullptr) || toggled;
}

bool FieldWriter::WriteElement(pugi::xml_node element, const FieldLayout& layout, void* live, void* baseline)
{
    bool changed = false;
    for (const LeafGroup& group : layout.groups)
    {
        const bool indivisible = group.field != nullptr && group.field->indivisible;
        const auto withLive = [&](void* now)
        {
            const auto withBoth = [&](void* before)
            { changed |= WriteGroup(element, layout.LeavesOf(group), indivisible, now, before); };
            if (baseline != nullptr)
                group.Visit(baseline, Access::Read, withBoth);
            else
                withBoth(nullptr);
        };
        group.Visit(live, Access::Read, withLive);
    }
    return changed;
}

bool FieldWriter::WriteGroup(pugi::xml_node element, std::span<const Leaf> leaves, bool indivisible, void* live,
                             void* baseline)
{
    const auto differs = [&](const Leaf& leaf)
    { return FormatScalar(*leaf.type, leaf.In(live)) != FormatScalar(*leaf.type, leaf.In(baseline)); };
    if (indivisible && baseline != nullptr && std::ranges::any_of(leaves, differs))
        baseline = nullptr;
    bool changed = false;
    for (const Leaf& leaf : leaves)
        changed |= WriteLeaf(element, leaf, leaf.In(live), LeafIn(leaf, baseline));
    return changed;
}

bool FieldWriter::WriteLeaf(pugi::xml_node element, const Leaf& leaf, void* live, void* baseline)
{
    const ValueType& type = *leaf.type;
    if (type.kind == ValueKind::List)
        return WriteListField(element, leaf, live, baseline);

    if (type.kind == ValueKind::Asset && static_cast<const AssetHandle*>(live)->GetMade() != nullptr)
    {
        _warnings.push_back(fmt::format("{} holds a {} that was made at run time, which is not saved; the field stays "
                                        "as it was in the file",
                                        Describe(leaf), type.name));
        return false;
    }

    std::string text;
    if (type.kind != ValueKind::Reference)
    {
        text = FormatScalar(type, live);
        if (baseline != nullptr && text == FormatScalar(type, baseline))
            return false;
        if (!std::isfinite(AsNumber(type, live).value_or(0)))
        {
            _errors.push_back(fmt::format("{} is {}, and a file holds only finite numbers", Describe(leaf), text));
            return false;
        }
    }
    // A target is always written anew: the text may have named it in a way that no longer leads to it.
    else if (Object* target = type.getTarget(live))
    {
        const std::optional<std::string> name = _name(type, *target);
        if (!name)
            _warnings.push_back(fmt::format("{} refers to '{}' in another scene, and is saved empty", Describe(leaf),
                                            target->GetName()));
        text = name.value_or("");
    }
    // Empty then and now: the text may name something that is missing for the moment.
    else if (baseline != nullptr && type.getTarget(baseline) == nullptr)
        return false;

    const bool isSame = type.kind == ValueKind::Reference && baseline != nullptr &&
                        IsSameTarget(text, type.getTarget(live), type.getTarget(baseline));
    bool isSpelt = !element.attribute(leaf.name.c_str()).empty();
    for (const std::string& former : leaf.formerNames)
        isSpelt |= element.remove_attribute(former.c_str());
    // One that a prefab gives stays the prefab's.
    if (isSpelt || !isSame)
        SetAttribute(element, leaf.name.c_str(), text);
    return !isSame;
}

bool FieldWriter::WriteListField(pugi::xml_node element, const Leaf& leaf, void* live, void* baseline)
{
    if (const pugi::xml_node list = FindList(element, leaf))
        return WriteItems(list, *leaf.type, live, baseline);
    // The baseline is then the default or a prefab's, which needs no element.
    pugi::xml_document trial;
    if (baseline != nullptr && !WriteItems(trial.append_child("list"), *leaf.type, live, baseline))
        return false;
    WriteItems(element.append_child(leaf.name.c_str()), *leaf.type, live, nullptr);
    return true;
}

bool FieldWriter::WriteItems(pugi::xml_node list, const ValueType& type, void* live, void* baseline)
{
    const std::size_t count = type.count(live);
    const std::size_t oldCount = baseline != nullptr ? type.count(baseline) : 0;
    bool changed = count != oldCount;
    pugi::xml_node item = list.child("Item");
    const auto dropItem = [&] { list.remove_child(std::exchange(item, item.next_sibling("Item"))); };
    const auto isSame = [&](std::size_t index, std::size_t oldIndex)
    {
        pugi::xml_document trial;
        return !FieldWriter(_name, _component, _layouts)
                    .WriteItem(trial.append_child("Item"), type, live, index, baseline, oldIndex);
    };

    // Where items were inserted or erased, the others keep their own elements, with whatever is unknown in them.
    constexpr std::size_t Lookahead = 16;
    for (std::size_t index = 0, old = 0; index < count; ++index)
    {
        const std::size_t left = count - index;
        const std::size_t oldLeft = oldCount - old;
        const std::size_t reach =
            oldLeft > 0 ? std::min(Lookahead, std::max(left, oldLeft) - std::min(left, oldLeft)) : 0;
        std::size_t shift = 0;
        while (reach > 0 && shift <= reach &&
               !(left < oldLeft ? isSame(index, old + shift) : isSame(index + shift, old)))
            ++shift;
        if (shift > reach)
            shift = 0;

        if (oldLeft == 0 || (shift > 0 && left > oldLeft))
        {
            WriteItem(item ? list.insert_child_before("Item", item) : list.append_child("Item"), type, live, index,
                      nullptr, 0);
            continue;
        }
        for (; shift > 0; --shift, ++old)
            dropItem();
        if (!item)
            item = list.append_child("Item");
        changed |= WriteItem(std::exchange(item, item.next_sibling("Item")), type, live, index, baseline, old++);
    }
    while (item)
        dropItem();
    return changed;
}

bool FieldWriter::WriteItem(pugi::xml_node item, const ValueType& type, void* live, std::size_t index, void* baseline,
                            std::size_t oldIndex)
{
    bool changed = false;
    const auto withLive = [&](void* now)
    {
        const auto withBoth = [&](void* before)
        {
            changed = type.item().kind == ValueKind::List
                          ? WriteItems(item, type.item(), now, before)
                          : WriteElement(item, _layouts->OfItem(type.item()), now, before);
        };
        if (baseline != nullptr)
            type.visitItem(baseline, oldIndex, Access::Read, withBoth);
        else
            withBoth(nullptr);
    };
    type.visitItem(live, index, Access::Read, withLive);
    return changed;
}

std::string FieldWriter::Describe(const Leaf& leaf) const
{
    return fmt::format("'{}': {}.{}", DataOf(NodeOf(_component)).name, TypeAt(_component).name, leaf.name);
}

} // namespace tenon::detail
