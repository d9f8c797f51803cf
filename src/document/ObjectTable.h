#pragma once

#include "IndexTable.h"

#include <pugixml.hpp>

#include <optional>
#include <span>
#include <string>
#include <vector>

namespace tenon
{

inline constexpr std::uint32_t NoObject = IndexTable::Absent;

struct DocumentObject
{
    ObjectId id = ObjectId::None;
    /// An index, or NoObject.
    std::uint32_t parent = NoObject;
    /// False if the id was only derived, under MissingIds::Repeatable, and must never reach a file.
    bool idIsStored = true;
    pugi::xml_node element;
};

struct ReferenceTarget
{
    std::uint32_t object = NoObject;
    /// Empty for a plain `object` reference, and for the Transform of an object that does not spell it out.
    pugi::xml_node component;
    /// Why the reference is dangling or ambiguous, as a clause of a message; empty if it is neither.
    std::string problem;
};

/// A document's objects in file order, found by id or by name. The first look-up by name builds that index, so
/// look-ups must not overlap.
class ObjectTable
{
public:
    ObjectTable() = default;
    /// No id is known to IndexOf until it is registered.
    explicit ObjectTable(std::vector<DocumentObject> objects);

    std::span<const DocumentObject> GetAll() const { return _objects; }
    DocumentObject& operator[](std::uint32_t index) { return _objects[index]; }

    /// Returns the object that holds the id of object `index`: that one, unless another came first.
    std::uint32_t RegisterId(std::uint32_t index);
    std::uint32_t IndexOf(ObjectId id) const;

    /// By stored id or unique name.
    ReferenceTarget ResolveObject(std::string_view reference) const;
    /// The same, or `object/component`.
    ReferenceTarget Resolve(std::string_view reference) const;
    ReferenceTarget TryResolve(std::string_view text) const;

    /// To be called when a name has changed.
    void ForgetNames() { _names.reset(); }

    std::vector<pugi::xml_node> conflicts;

private:
    struct NameIndex
    {
        std::vector<std::string_view> names;
        IndexTable firstByName;
        /// For the first object of each name, how many have it.
        std::vector<std::uint32_t> counts;
        /// Suggestions stop when this is spent, so that a file full of dangling references still loads in linear time.
        std::size_t comparisonsLeft = 1'000'000;
    };

    struct Match
    {
        std::uint32_t first = NoObject;
        std::uint32_t count = 0;
    };

    NameIndex& GetNames() const;
    Match FindByStoredId(std::string_view text) const;
    Match Find(std::string_view idOrName) const;
    std::string SuggestName(std::string_view typed) const;
    ReferenceTarget ResolveComponent(std::string_view objectPart, std::string_view componentPart) const;

    std::vector<DocumentObject> _objects;
    IndexTable _ids;
    mutable std::optional<NameIndex> _names;
};

} // namespace tenon
