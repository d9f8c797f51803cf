#pragma once

#include "ObjectTable.h"

namespace tenon::editor
{

/// Which objects a scene has, and how they hang together. Indices last only as long as this does; ids last.
class Outline
{
public:
    struct Link
    {
        ObjectId id = ObjectId::None;
        std::uint32_t parent = NoObject;
    };

    /// Siblings are in order, and there is no cycle.
    explicit Outline(std::vector<Link> links = {});

    std::uint32_t GetCount() const { return static_cast<std::uint32_t>(_links.size()); }
    /// These two match None with NoObject.
    std::uint32_t IndexOf(ObjectId id) const;
    ObjectId IdOf(std::uint32_t object) const { return object != NoObject ? _links[object].id : ObjectId::None; }
    /// Throws an Error if it is not there.
    std::uint32_t Require(ObjectId id) const;

    std::uint32_t ParentOf(std::uint32_t object) const { return _links[object].parent; }
    ObjectId ParentOf(ObjectId id) const { return IdOf(ParentOf(Require(id))); }
    /// The roots are the children of NoObject.
    std::span<const std::uint32_t> ChildrenOf(std::uint32_t parent) const;
    std::vector<ObjectId> ChildrenOf(ObjectId parent) const;
    /// None after the last.
    ObjectId NextSiblingOf(ObjectId id) const;
    std::uint32_t RowOf(std::uint32_t object) const { return _places[object].row; }
    std::uint32_t DepthOf(std::uint32_t object) const { return _places[object].depth; }

    /// The object and then its descendants, as a tree lists them; for NoObject, all.
    std::span<const std::uint32_t> TreeOf(std::uint32_t top) const;
    /// Whether it is `top`, or descends from it.
    bool IsWithin(std::uint32_t object, std::uint32_t top) const;
    /// Those that are there and descend from none of the others, as a tree lists them.
    std::vector<ObjectId> TopsOf(std::span<const ObjectId> ids) const;

private:
    struct Place
    {
        std::uint32_t row = 0;
        std::uint32_t depth = 0;
        /// Its tree, in `_order`.
        std::uint32_t begin = 0;
        std::uint32_t size = 1;
    };

    /// The roots' family is the first.
    static std::uint32_t FamilyOf(std::uint32_t parent) { return parent + 1; }

    std::vector<Link> _links;
    IndexTable _indices;
    std::vector<std::uint32_t> _familyStarts;
    std::vector<std::uint32_t> _children;
    std::vector<std::uint32_t> _order;
    std::vector<Place> _places;
};

} // namespace tenon::editor
