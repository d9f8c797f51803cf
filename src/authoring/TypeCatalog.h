#pragma once

#include "Element.h"
#include "Schema.h"

#include <tenon/core/FunctionRef.h>

namespace tenon::editor
{

using protocol::FieldSchema;
using protocol::TypeSchema;
using protocol::ValueKind;
using protocol::ValueSchema;

/// One attribute of an element, such as `posX` or `stats.hp`, or the child element of a list.
struct Leaf
{
    std::string name;
    std::vector<std::string> formerNames;
    /// For a part of a vector or colour, the whole.
    const ValueSchema* value = nullptr;
    /// The outermost field that it is a part of.
    std::string field;
};

/// How a component, or a list's item, is spelt.
struct Spelling
{
    std::vector<Leaf> leaves;
    /// With every leaf, also an empty list.
    Element defaults;
    bool mayHoldReferences = false;
};

/// The types that a host has described.
class TypeCatalog
{
public:
    explicit TypeCatalog(protocol::Schema schema = {}) : _schema(std::move(schema)) {}
    TypeCatalog(const TypeCatalog&) = delete;
    TypeCatalog& operator=(const TypeCatalog&) = delete;

    /// Ends the life of all that was handed out.
    void Replace(protocol::Schema schema);
    std::uint64_t GetRevision() const { return _revision; }
    const protocol::Schema& GetSchema() const { return _schema; }

    /// A component's type, or an asset file's. Null if there is none.
    const TypeSchema* Find(std::string_view name) const;
    const std::vector<FieldSchema>& MembersOf(const ValueSchema& value) const;

    /// For a type that is not known, it has no leaves.
    const Spelling& SpellingOf(std::string_view type) const;
    const Spelling& SpellingOfItem(const ValueSchema& item) const;
    /// Those of a value with that name; an item's own name is empty.
    std::vector<Leaf> LeavesOf(const ValueSchema& value, const std::string& name) const;

    /// A newly written component, with all its fields.
    Element Create(std::string_view type) const;
    /// With the default for each field that it lacks.
    Element Complete(const Element& component) const;
    /// Gives fields that are under a former name their present one.
    void Modernize(Element& component) const;
    /// Also those inside lists. Empty ones are passed over.
    void VisitReferences(std::string_view type, Element& fields, FunctionRef<void(std::string&)> visit) const;

private:
    void AddLeaves(std::vector<Leaf>& leaves, const ValueSchema& value, const std::vector<std::string>& names,
                   const std::string& field) const;
    /// Calls `visit` for the element, and then for each item within it.
    void Walk(const Spelling& spelling, Element& element, FunctionRef<void(const Spelling&, Element&)> visit) const;

    protocol::Schema _schema;
    std::uint64_t _revision = 0;
    mutable std::map<std::string, Spelling, std::less<>> _ofTypes;
    mutable std::map<const ValueSchema*, Spelling> _ofItems;
};

/// The element's name, or the `type` of a <Script>.
std::string TypeNameOf(const Element& component);

} // namespace tenon::editor
