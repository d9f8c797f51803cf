#pragma once

#include "Revision.h"
#include "Scope.h"

#include <unordered_map>

namespace tenon::merge
{

/// What a reference leads to.
struct Link
{
    /// A row of the Versions.
    std::uint32_t object = NoObject;
    /// In the version that holds the reference; empty if it names none, or a Transform that is not spelt out.
    pugi::xml_node component{};
    /// The text before and after the slash.
    std::string_view objectPart{};
    std::string_view componentPart{};

    explicit operator bool() const { return object != NoObject; }
    /// Also for links of different versions.
    bool HasSameTarget(const Link& other) const;
};

/// An attribute's text in one version; null where it is absent.
struct Value
{
    Side side = Side::Base;
    const char* text = nullptr;
};

/// The versions of one file side by side. A row is one object, in each version that has it.
class Versions
{
public:
    /// Throws an Error unless they are all scenes and prefabs, or all one kind of asset that `facts` knows.
    Versions(Three<const Revision*> revisions, const FileFacts& facts);

    const Revision& operator[](Side side) const { return *_revisions[side]; }
    const FileFacts& GetFacts() const { return _facts; }
    Three<pugi::xml_node> GetRoots() const;
    bool IsScene() const;

    std::uint32_t GetRowCount() const { return static_cast<std::uint32_t>(_rows.size()); }
    /// In file order.
    const std::vector<std::uint32_t>& GetRowsOf(Side side) const { return _rowsBySide[side]; }
    bool Has(Side side, std::uint32_t row) const { return _rows[row][side] != NoObject; }
    /// Null where a version lacks it.
    const DocumentObject* Find(Side side, std::uint32_t row) const;
    Three<pugi::xml_node> GetElements(std::uint32_t row) const;
    /// Rows, or NoObject.
    std::uint32_t ParentOf(Side side, std::uint32_t row) const;
    std::uint32_t InstanceOf(Side side, std::uint32_t row) const;
    /// The row of the nearest override of an object that the prefab has above this override's; else NoObject.
    std::uint32_t HolderOf(std::uint32_t row) const;
    /// What an override stands for; if the prefab does not say, as the override spells it.
    PrefabPart FindPart(Side side, std::uint32_t row) const { return DescribePart(side, _rows[row][side]); }

    /// Nothing says which fields of a script are references. One that holds an id is, and so is one that holds an
    /// object's name at least as often as anything else.
    bool MayBeLink(const Scope& scope, std::string_view field, const char* text) const;
    Link FindLink(const Scope& scope, std::string_view field, Value value) const;
    /// Whether they mean the same, however they are spelt. A field of a script that ever holds words is taken for text.
    bool AreEquivalent(const Scope& scope, std::string_view field, Value a, Value b) const;

private:
    /// What the values of a script's field say of its type.
    struct Census
    {
        /// Those that name an object, less those that do not.
        std::int64_t nameScore = 0;
        bool hasWords = false;
    };

    void AlignObjects(bool overrides);
    Entry DescribeObject(Side side, std::uint32_t index) const;
    PrefabPart DescribePart(Side side, std::uint32_t index) const;
    void FindHolders();
    std::uint32_t RowOf(Side side, std::uint32_t index) const;
    void CountNamesInScripts();
    void CountNames(std::string_view type, pugi::xml_node element);
    Census GetCensus(std::string_view type, std::string_view field) const;

    Three<const Revision*> _revisions;
    const FileFacts& _facts;
    std::vector<Row> _rows;
    Three<std::vector<std::uint32_t>> _rowsBySide;
    std::unordered_map<std::uint32_t, std::uint32_t> _holders;
    /// By a hash of the script's type and the field's name.
    std::unordered_map<std::uint64_t, Census> _scriptFields;
};

} // namespace tenon::merge
