#pragma once

#include "Versions.h"

#include <unordered_set>

namespace tenon::merge
{

/// Gives the result's objects their ids, and makes every reference in it lead where it led in its own version, whatever
/// has become of ids and names. An object with no id gets one only if something needs it.
class Identities
{
public:
    /// An attribute of the result that holds a reference.
    struct Reference
    {
        pugi::xml_attribute attribute;
        Link link;
        /// The row that it is in.
        std::uint32_t owner = NoObject;
        /// The result's component that holds it; empty for an object's own attribute, and in a conflict's record.
        pugi::xml_node component{};
        /// Whether only one branch has it, and what the other has in its place.
        bool isFromOneBranch = false;
        Value otherText{};
        Link otherLink{};
    };

    explicit Identities(const Versions& versions);

    /// These say where an object and a script are in the result.
    void PlaceObject(std::uint32_t row, pugi::xml_node element);
    void PlaceScript(const Three<pugi::xml_node>& versions, pugi::xml_node element);
    pugi::xml_node GetElement(std::uint32_t row) const { return _objects[row].element; }

    void Add(const Reference& reference) { _references.push_back(reference); }
    const std::vector<Reference>& GetReferences() const { return _references; }
    /// A name that resolving a conflict may give to the object, so that neither it nor its present one can be relied
    /// on.
    void AddDisputedName(std::uint32_t row, std::string_view name) { _disputedNames.emplace_back(row, name); }

    /// Adds an attribute that will hold the object's id.
    void AddId(pugi::xml_node element, const char* attribute, std::uint32_t row);
    /// Adds those that will say which component of an object this is.
    void AddComponentAddress(pugi::xml_node element, std::uint32_t row, pugi::xml_node component);

    /// Once all is written. Returns a line for each field of a script that was changed to follow a rename.
    std::vector<std::string> Finish();

private:
    struct Object
    {
        pugi::xml_node element;
        ObjectId id = ObjectId::None;
        bool hasDisputedName = false;
    };

    struct ComponentAddress
    {
        pugi::xml_node element;
        std::uint32_t row;
        pugi::xml_node component;
    };

    ObjectId MergeIds(std::uint32_t row) const;
    ObjectId Reserve(ObjectId wanted);
    ObjectId RequireId(std::uint32_t row);
    void IdentifyScripts(std::uint32_t row);
    void CountNames();
    std::string SpellObject(const Link& link);
    std::string SpellComponent(const Link& link);
    void WriteAddress(const ComponentAddress& address);

    const Versions& _versions;
    std::vector<Object> _objects;
    std::unordered_set<ObjectId> _takenIds;
    std::map<pugi::xml_node, pugi::xml_node> _scripts;
    std::vector<Reference> _references;
    std::vector<std::pair<pugi::xml_attribute, std::uint32_t>> _idAttributes;
    std::vector<ComponentAddress> _addresses;
    std::vector<std::pair<std::uint32_t, std::string_view>> _disputedNames;
    std::unordered_map<std::string_view, std::uint32_t> _nameCounts;
};

/// For ids, which never conflict: where the branches have each made one up, the lower stays.
ObjectId MergeIds(const Three<ObjectId>& ids);

} // namespace tenon::merge
