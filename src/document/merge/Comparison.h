#pragma once

#include "Versions.h"

namespace tenon::merge
{

struct Difference
{
    /// Within the object or file: "Rigidbody.mass". Empty for the object itself.
    std::string path;
    /// "1 → 2", "added"
    std::string change;
    /// False for what would not be missed if the object went: the order of components, a comment's removal.
    bool isEdit = true;
};

/// Finds what differs between two versions of an element, leaving out ids and spelling.
class Comparison
{
public:
    Comparison(const Versions& versions, Side older, Side newer) : _versions(versions), _older(older), _newer(newer) {}

    /// Both versions must have the object.
    void CompareObject(std::uint32_t row);
    /// An empty `older` has nothing in it.
    void CompareElements(const Scope& scope, const std::string& path, pugi::xml_node older, pugi::xml_node newer);
    /// See GetLead.
    void CompareLeads(const std::string& path, std::span<const pugi::xml_node> older,
                      std::span<const pugi::xml_node> newer);
    /// Lists the members of an element that only the newer version has.
    void DescribeMembers(const Scope& scope, const std::string& path, pugi::xml_node newer);

    /// ", with mass 2", of what is not the default and does not say which element it is, or where.
    std::string ListValues(const Scope& scope, pugi::xml_node newer) const;

    const std::vector<Difference>& GetAll() const { return _differences; }
    /// The first edit in words, "Rigidbody.mass: 1 → 2, and 3 more"; empty if there is none.
    std::string DescribeEdits() const;

private:
    void CompareAttributes(const Scope& scope, const std::string& path, pugi::xml_node older, pugi::xml_node newer);
    void CompareMembers(const Scope& scope, const std::string& path, pugi::xml_node older, pugi::xml_node newer);
    void CompareMember(const Scope& scope, const std::string& path, pugi::xml_node older, pugi::xml_node newer);

    const Versions& _versions;
    Side _older;
    Side _newer;
    std::vector<Difference> _differences;
};

} // namespace tenon::merge
