#include "ObjectReader.h"

#include "SceneXml.h"
#include "Spelling.h"
#include "merge/Conflicts.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <utility>

namespace tenon
{
namespace
{

class ObjectReader
{
public:
    ObjectReader(const XmlFile& file, Diagnostics& diagnostics) : _file(file), _diagnostics(diagnostics) {}

    ObjectTable Read(MissingIds missingIds)
    {
        const std::size_t errorsBefore = _diagnostics.GetErrorCount();
        if (!Collect())
            return {};
        RegisterStoredIds();
        MakeMissingIds(missingIds);
        LinkParents();
        CheckHierarchy(_table.GetAll(),
                       [this](pugi::xml_node node, std::string message) { Refuse(node, std::move(message)); });
        if (missingIds == MissingIds::Random && _diagnostics.GetErrorCount() == errorsBefore)
            StoreIds();
        return std::move(_table);
    }

private:
    std::uint32_t Count() const { return static_cast<std::uint32_t>(_table.GetAll().size()); }
    std::string Describe(std::uint32_t index) const { return DescribeObject(_table.GetAll()[index].element); }

    void Refuse(pugi::xml_node node, std::string message)
    {
        _diagnostics.Error(_file.PlaceOf(node), std::move(message));
    }

    bool Collect()
    {
        std::vector<DocumentObject> objects;
        std::vector<pugi::xml_node> conflicts;
        for (pugi::xml_node node = _file.GetRoot().first_child(); !node.empty(); node = node.next_sibling())
        {
            if (!IsElement(node, "GameObject"))
            {
                WarnIfStray(node);
                if (IsElement(node, ConflictElement))
                    conflicts.push_back(node);
                continue;
            }
            if (objects.size() == MaxObjectCount)
            {
                Refuse(node, fmt::format("the file has more than {} objects; split it into scenes that load additively",
                                         MaxObjectCount));
                return false;
            }
            const ObjectId id = ReadId(node, node);
            objects.push_back({id, NoObject, id != ObjectId::None, node});
            if (const std::string_view parent = Trim(node.attribute("parent").value()); !parent.empty())
                _links.push_back(
                    {static_cast<std::uint32_t>(objects.size() - 1), ParseId(parent).value_or(ObjectId::None)});
            CheckComponents(node);
        }
        _table = ObjectTable(std::move(objects));
        _table.conflicts = std::move(conflicts);
        return true;
    }

    void WarnIfStray(pugi::xml_node node)
    {
        static const std::array<std::string, 1> known{"GameObject"};
        if (IsElement(node, ConflictElement))
            _diagnostics.Warn(_file.PlaceOf(node), WarnOfConflict(node));
        else if (node.type() == pugi::node_element)
            _diagnostics.Warn(_file.PlaceOf(node),
                              fmt::format("<{}> is not an element of <{}>{}; it is kept, and has no effect",
                                          node.name(), node.parent().name(), DidYouMean(node.name(), known)));
        else if (IsText(node))
            _diagnostics.Warn(_file.PlaceOf(node), fmt::format("text in <{}> is kept but not read; is a '<' missing?",
                                                               node.parent().name()));
    }

    ObjectId ReadId(pugi::xml_node element, pugi::xml_node object)
    {
        const pugi::xml_attribute text = element.attribute("id");
        if (text.empty())
            return ObjectId::None;
        const std::optional<ObjectId> id = ParseId(Trim(text.value()));
        if (!id)
            Refuse(element, fmt::format("the id \"{}\" on {} is not 16 hexadecimal digits, or is all zeros; remove it, "
                                        "and Tenon makes one",
                                        text.value(), DescribeObject(object)));
        return id.value_or(ObjectId::None);
    }

    void CheckComponents(pugi::xml_node object)
    {
        _componentIds.clear();
        for (pugi::xml_node component = object.first_child(); !component.empty(); component = component.next_sibling())
        {
            if (component.type() != pugi::node_element)
            {
                if (IsText(component))
                    _diagnostics.Warn(_file.PlaceOf(component),
                                      fmt::format("{}: text in an object is kept but not read; is a '<' missing?",
                                                  DescribeObject(object)));
                continue;
            }
            const std::string_view name = component.name();
            if (name == "Script")
                CheckScript(component, object);
            else if (name == "GameObject")
                Refuse(component, fmt::format("{} is nested in {}; objects are a flat list, so move it out and give it "
                                              "parent=\"{}\"",
                                              DescribeObject(component), DescribeObject(object),
                                              object.attribute("name").value()));
            else if (_file.HasNestedIds())
                NoteComponentId(StoredIdOf(component), component);
        }
        std::ranges::stable_sort(_componentIds, {}, &ComponentId::first);
        for (std::size_t i = 1; i < _componentIds.size(); ++i)
            if (const auto& [id, component] = _componentIds[i]; id == _componentIds[i - 1].first)
                Refuse(component, fmt::format("two components of {} have the id {}; remove it from one",
                                              DescribeObject(object), ToString(id)));
    }

    void CheckScript(pugi::xml_node script, pugi::xml_node object)
    {
        if (ComponentTypeName(script).empty())
            Refuse(script, fmt::format("a <Script> of {} has no type; write <Script type=\"ClassName\"/>",
                                       DescribeObject(object)));
        if (_file.HasNestedIds())
            NoteComponentId(ReadId(script, object), script);
    }

    void NoteComponentId(ObjectId id, pugi::xml_node component)
    {
        if (id != ObjectId::None)
            _componentIds.emplace_back(id, component);
    }

    void RegisterStoredIds()
    {
        for (std::uint32_t i = 0; i < Count(); ++i)
            if (const std::uint32_t holder = _table[i].idIsStored ? _table.RegisterId(i) : i; holder != i)
                Refuse(_table[i].element,
                       fmt::format("{} has the id {}, and so has {} on line {}; remove it from the copy, and Tenon "
                                   "makes a new one",
                                   Describe(i), ToString(_table[i].id), Describe(holder),
                                   _file.PlaceOf(_table[holder].element).line));
    }

    void MakeMissingIds(MissingIds missingIds)
    {
        for (std::uint32_t i = 0; i < Count(); ++i)
        {
            DocumentObject& object = _table[i];
            if (object.idIsStored)
                continue;
            object.id = missingIds == MissingIds::Random
                            ? RandomId()
                            : DeriveId(HashText(object.element.attribute("name").value()), i);
            while (_table.RegisterId(i) != i)
                object.id = DeriveId(static_cast<std::uint64_t>(object.id), i);
        }
    }

    void LinkParents()
    {
        for (const auto& [child, parentId] : _links)
        {
            DocumentObject& object = _table[child];
            object.parent = _table.IndexOf(parentId);
            if (object.parent != NoObject && _table[object.parent].idIsStored)
                continue;
            const ReferenceTarget parent = _table.ResolveObject(object.element.attribute("parent").value());
            object.parent = parent.object;
            if (!parent.problem.empty())
                Refuse(object.element, fmt::format("the parent of {}: {}", Describe(child), parent.problem));
        }
    }

    void StoreIds()
    {
        for (std::uint32_t i = 0; i < Count(); ++i)
        {
            DocumentObject& object = _table[i];
            if (!std::exchange(object.idIsStored, true))
                object.element.prepend_attribute("id").set_value(ToString(object.id).c_str());
            IdentifyRepeatedScripts(object.element, RandomId);
        }
        for (const auto& [child, parentId] : _links)
            if (const ObjectId id = _table[_table[child].parent].id; id != parentId)
                _table[child].element.attribute("parent").set_value(ToString(id).c_str());
    }

    struct ParentLink
    {
        std::uint32_t child;
        /// Read while the text is in the cache. None if the parent is given by name.
        ObjectId parentId;
    };

    using ComponentId = std::pair<ObjectId, pugi::xml_node>;

    const XmlFile& _file;
    Diagnostics& _diagnostics;
    ObjectTable _table;
    std::vector<ParentLink> _links;
    std::vector<ComponentId> _componentIds;
};

} // namespace

ObjectTable ReadObjects(const XmlFile& file, MissingIds missingIds, Diagnostics& diagnostics)
{
    return ObjectReader(file, diagnostics).Read(missingIds);
}

} // namespace tenon
