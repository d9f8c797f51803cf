#include "Outline.h"

#include <tenon/core/Error.h>

#include <algorithm>
#include <numeric>
#include <ranges>

namespace tenon::editor
{

Outline::Outline(std::vector<Link> links)
    : _links(std::move(links)), _indices(_links.size()), _familyStarts(_links.size() + 2), _children(_links.size()),
      _places(_links.size())
{
    for (std::uint32_t object = 0; object < GetCount(); ++object)
    {
        const ObjectId id = _links[object].id;
        _indices.Insert(static_cast<std::uint64_t>(id), object, [&](std::uint32_t i) { return _links[i].id == id; });
        _places[object].row = _familyStarts[FamilyOf(ParentOf(object)) + 1]++;
    }
    std::partial_sum(_familyStarts.begin(), _familyStarts.end(), _familyStarts.begin());
    for (std::uint32_t object = 0; object < GetCount(); ++object)
        _children[_familyStarts[FamilyOf(ParentOf(object))] + _places[object].row] = object;

    _order.reserve(_links.size());
    for (std::vector<std::uint32_t> left{NoObject}; !left.empty();)
    {
        const std::uint32_t object = left.back();
        left.pop_back();
        std::ranges::reverse_copy(ChildrenOf(object), std::back_inserter(left));
        if (object == NoObject)
            continue;
        _places[object].depth = ParentOf(object) != NoObject ? _places[ParentOf(object)].depth + 1 : 0;
        _places[object].begin = static_cast<std::uint32_t>(_order.size());
        _order.push_back(object);
    }
    for (const std::uint32_t object : std::views::reverse(_order))
        if (ParentOf(object) != NoObject)
            _places[ParentOf(object)].size += _places[object].size;
}

std::uint32_t Outline::IndexOf(ObjectId id) const
{
    return _indices.Find(static_cast<std::uint64_t>(id), [&](std::uint32_t i) { return _links[i].id == id; });
}

std::uint32_t Outline::Require(ObjectId id) const
{
    const std::uint32_t object = IndexOf(id);
    if (object == NoObject)
        throw Error("the object is no longer there");
    return object;
}

std::span<const std::uint32_t> Outline::ChildrenOf(std::uint32_t parent) const
{
    return {_children.data() + _familyStarts[FamilyOf(parent)], _children.data() + _familyStarts[FamilyOf(parent) + 1]};
}

std::vector<ObjectId> Outline::ChildrenOf(ObjectId parent) const
{
    std::vector<ObjectId> ids;
    for (const std::uint32_t child : ChildrenOf(parent != ObjectId::None ? Require(parent) : NoObject))
        ids.push_back(IdOf(child));
    return ids;
}

ObjectId Outline::NextSiblingOf(ObjectId id) const
{
    const std::uint32_t object = Require(id);
    const std::span<const std::uint32_t> family = ChildrenOf(ParentOf(object));
    return RowOf(object) + 1 < family.size() ? IdOf(family[RowOf(object) + 1]) : ObjectId::None;
}

std::span<const std::uint32_t> Outline::TreeOf(std::uint32_t top) const
{
    return top != NoObject ? std::span(_order).subspan(_places[top].begin, _places[top].size) : _order;
}

bool Outline::IsWithin(std::uint32_t object, std::uint32_t top) const
{
    return object != NoObject && _places[object].begin - _places[top].begin < _places[top].size;
}

std::vector<ObjectId> Outline::TopsOf(std::span<const ObjectId> ids) const
{
    std::vector<std::uint32_t> objects;
    for (const ObjectId id : ids)
        if (const std::uint32_t object = IndexOf(id); object != NoObject)
            objects.push_back(object);
    std::ranges::sort(objects, {}, [this](std::uint32_t object) { return _places[object].begin; });
    std::vector<ObjectId> tops;
    for (std::uint32_t top = NoObject; const std::uint32_t object : objects)
        if (top == NoObject || !IsWithin(object, top))
            tops.push_back(IdOf(top = object));
    return tops;
}

} // namespace tenon::editor
