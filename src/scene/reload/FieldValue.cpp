#include "FieldValue.h"

#include "ScalarText.h"
#include "TypeNames.h"

#include <fmt/core.h>

#include <algorithm>
#include <cstring>

namespace tenon::detail
{
namespace
{

bool IsNumber(ValueKind kind)
{
    return kind == ValueKind::Integer || kind == ValueKind::Float || kind == ValueKind::Double;
}

bool HasSameBits(const ValueType& a, const ValueType& b)
{
    return a.kind == b.kind && (IsNumber(a.kind) || a.kind == ValueKind::Bool) && a.size == b.size &&
           a.isSigned == b.isSigned;
}

} // namespace

FieldValue::FieldValue(const Leaf& leaf, void* value, LayoutCache& layouts, Remap remap)
    : _leaf(&leaf), _content(Scalar())
{
    const ValueType& type = *leaf.type;
    if (type.kind == ValueKind::Asset)
        _content = *static_cast<AssetHandle*>(value);
    else if (type.kind == ValueKind::Reference)
    {
        Object* target = type.getTarget(value);
        target = target != nullptr ? remap(target) : nullptr;
        auto* component = dynamic_cast<Component*>(target);
        _content =
            Target{component != nullptr ? component->GetGameObject() : static_cast<GameObject*>(target), component};
    }
    else if (type.kind == ValueKind::List)
    {
        Items& items = _content.emplace<Items>(type.count(value));
        for (std::size_t i = 0; i < items.size(); ++i)
        {
            const auto readItem = [&](void* item)
            {
                for (const Leaf& inner : layouts.OfItem(type.item()).leaves)
                    items[i].emplace_back(inner, inner.In(item), layouts, remap);
            };
            type.visitItem(value, i, Access::Read, readItem);
        }
    }
    else
    {
        Scalar& scalar = std::get<Scalar>(_content);
        if (type.kind != ValueKind::String)
            std::memcpy(&scalar.bits, value, type.size);
        if (type.kind == ValueKind::String || type.kind == ValueKind::Enum)
            scalar.text = FormatScalar(type, value);
    }
}

const FieldValue* FieldValue::FindFor(const Leaf& leaf, std::span<const FieldValue> values)
{
    auto found = std::ranges::find(values, leaf.name, &FieldValue::GetName);
    for (auto former = leaf.formerNames.begin(); found == values.end() && former != leaf.formerNames.end(); ++former)
        found = std::ranges::find(values, *former, &FieldValue::GetName);
    return found != values.end() ? &*found : nullptr;
}

std::string FieldValue::PutInto(const ValueType& type, void* value, LayoutCache& layouts) const
{
    const ValueType& old = *_leaf->type;
    const auto isWhole = [](ValueKind kind) { return kind == ValueKind::Reference || kind == ValueKind::List; };
    if (old.kind != type.kind && (isWhole(old.kind) || isWhole(type.kind)))
        return fmt::format("its value is no {}", NameOfValueType(type));
    if (type.kind == ValueKind::Reference)
        return PutTarget(std::get<Target>(_content), type, value);
    if (type.kind == ValueKind::List)
        return PutItems(std::get<Items>(_content), type, value, layouts);

    if (HasSameBits(old, type))
        std::memcpy(value, &std::get<Scalar>(_content).bits, type.size);
    else if (old.kind == ValueKind::Asset && type.kind == ValueKind::Asset && old.assetKind == type.assetKind)
        *static_cast<AssetHandle*>(value) = std::get<AssetHandle>(_content);
    else if (const std::string problem = ParseScalar(type, ToTextFor(type), value); !problem.empty())
        return fmt::format("'{}' {}", ToTextFor(type), problem);
    return {};
}

std::string FieldValue::ToTextFor(const ValueType& type) const
{
    const ValueType& old = *_leaf->type;
    if (old.kind == ValueKind::Asset)
        return std::get<AssetHandle>(_content).GetPath();
    const auto& [bits, text] = std::get<Scalar>(_content);
    if ((old.kind == ValueKind::Bool || old.kind == ValueKind::Enum) && IsNumber(type.kind))
        return std::to_string(ReadInteger(old, &bits));
    return old.kind == ValueKind::String || old.kind == ValueKind::Enum ? text : FormatScalar(old, &bits);
}

std::string FieldValue::PutTarget(const Target& target, const ValueType& type, void* value)
{
    if ((target.component && type.setTarget(value, target.component.Get())) ||
        type.setTarget(value, target.object.Get()))
        return {};
    return fmt::format("'{}' has no {}", target.object->GetName(), NameOfType(*type.cppType));
}

std::string FieldValue::PutItems(const Items& items, const ValueType& type, void* list, LayoutCache& layouts)
{
    type.resize(list, 0);
    type.resize(list, items.size());
    if (items.empty())
        return {};
    const std::vector<Leaf>& leaves = layouts.OfItem(type.item()).leaves;
    if (!items[0].empty() && std::ranges::none_of(leaves, [&](const Leaf& leaf) { return FindFor(leaf, items[0]); }))
        return fmt::format("its items are no {}", NameOfValueType(type.item()));

    std::string firstProblem;
    for (std::size_t i = 0; i < items.size(); ++i)
    {
        const auto putItem = [&](void* item)
        {
            for (const Leaf& leaf : leaves)
            {
                const FieldValue* source = FindFor(leaf, items[i]);
                const std::string problem =
                    source != nullptr ? source->PutInto(*leaf.type, leaf.In(item), layouts) : "";
                if (firstProblem.empty() && !problem.empty())
                    firstProblem = fmt::format("in item {}, {}", i, problem);
            }
        };
        type.visitItem(list, i, Access::Write, putItem);
    }
    return firstProblem;
}

} // namespace tenon::detail
