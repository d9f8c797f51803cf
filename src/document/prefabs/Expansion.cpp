#include "Expansion.h"

#include "ComponentOverrides.h"
#include "Ids.h"
#include "Numbers.h"
#include "PrefabChange.h"
#include "PrefabFiles.h"
#include "SiblingOrder.h"
#include "Spelling.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

namespace tenon
{
namespace
{

bool IsOverride(pugi::xml_node object)
{
    return !object.attribute(prefab_attribute::Instance).empty();
}

class Expander
{
public:
    Expander(const Document& document, PrefabFiles& files, Diagnostics& diagnostics)
        : _document(&document), _all(document.GetObjects()), _files(&files), _diagnostics(&diagnostics),
          _firstInherited(_all.size(), NoObject)
    {
        _result.scopes.push_back({&document, std::vector<std::uint32_t>(_all.size(), NoObject)});
    }

    std::optional<Expansion> Expand()
    {
        const std::size_t errorsBefore = _diagnostics->GetErrorCount();
        const std::optional<std::size_t> count = _files->CountObjects(*_document, *_diagnostics);
        if (!count)
            return std::nullopt;
        _result.links.reserve(*count);
        _result.objects.reserve(*count);
        for (std::uint32_t index = 0; index < _all.size(); ++index)
            if (!IsOverride(_all[index].element) && !AddObject(index))
                return std::nullopt;
        _isRemoved.resize(_result.objects.size());
        for (std::uint32_t index = 0; index < _all.size(); ++index)
            if (IsOverride(_all[index].element))
                ApplyOverride(index);
        for (std::uint32_t index = 0; index < _all.size(); ++index)
        {
            if (_firstInherited[index] != NoObject)
                AddLayer(Own()[index], _all[index].element);
            LinkParent(index);
        }
        CheckHierarchy(_result.links, [this](pugi::xml_node node, std::string message)
                       { _diagnostics->Error(_result.PlaceOf(node), std::move(message)); });
        if (_diagnostics->GetErrorCount() != errorsBefore)
            return std::nullopt;
        if (std::ranges::count(_isRemoved, true) > 0)
            DropRemoved();
        if (const std::vector<SiblingPlace> wanted = ReadSiblingPlaces(); !wanted.empty())
            Rearrange(OrderSiblings(_result.links, wanted));
        return std::move(_result);
    }

private:
    std::vector<std::uint32_t>& Own() { return _result.scopes[Expansion::OwnScope].objects; }
    std::uint32_t Count() const { return static_cast<std::uint32_t>(_result.objects.size()); }

    void Warn(pugi::xml_node node, std::string message) const
    {
        _diagnostics->Warn(_document->PlaceOf(node), std::move(message));
    }

    /// False if expanding cannot go on.
    bool AddObject(std::uint32_t index)
    {
        const pugi::xml_node element = _all[index].element;
        const std::string path(Trim(element.attribute(prefab_attribute::File).value()));
        const std::size_t errorsBefore = _diagnostics->GetErrorCount();
        const PrefabFile* prefab =
            path.empty() ? nullptr : _files->Find(path, _document->PlaceOf(element), *_diagnostics);
        if (_diagnostics->GetErrorCount() != errorsBefore)
            return false;
        if (prefab != nullptr)
        {
            AddInstance(index, *prefab);
            return true;
        }

        Own()[index] = Count();
        _result.links.push_back({_all[index].id, NoObject, _all[index].idIsStored, element});
        Expansion::Object& object = _result.objects.emplace_back();
        object.layers = {{element, Expansion::OwnScope}};
        // Without its prefab, an instance is only a place: what it overrides would mean something else on its own.
        for (const pugi::xml_node component : element.children())
            if (component.type() == pugi::node_element && (path.empty() || IsElement(component, "Transform")))
                object.components.push_back({{component, Expansion::OwnScope}});
        return true;
    }

    void AddInstance(std::uint32_t index, const PrefabFile& prefab)
    {
        const Expansion& inner = prefab.GetContents();
        const std::uint32_t first = _firstInherited[index] = Count();
        const std::uint32_t root = first + prefab.GetRoot();
        const auto firstScope = static_cast<std::uint32_t>(_result.scopes.size());
        const auto moved = [first](std::uint32_t object) { return object != NoObject ? first + object : NoObject; };
        const auto rescope = [firstScope](Expansion::Layers& layers)
        { std::ranges::for_each(layers, [firstScope](Expansion::Layer& layer) { layer.scope += firstScope; }); };

        Own()[index] = root;
        for (const Expansion::Scope& scope : inner.scopes)
        {
            std::vector<std::uint32_t>& objects = _result.scopes.emplace_back(scope).objects;
            std::ranges::transform(objects, objects.begin(), moved);
        }
        for (std::uint32_t source = 0; source < inner.objects.size(); ++source)
        {
            const DocumentObject& link = inner.links[source];
            const ObjectId id =
                DeriveId(static_cast<std::uint64_t>(_all[index].id), static_cast<std::uint64_t>(link.id));
            _result.links.push_back(
                {first + source == root ? _all[index].id : id, moved(link.parent), true, link.element});
            Expansion::Object& object = _result.objects.emplace_back(Expansion::Object{
                inner.objects[source].layers, inner.objects[source].components, root, &prefab, source});
            rescope(object.layers);
            std::ranges::for_each(object.components, rescope);
        }
    }

    void AddLayer(std::uint32_t object, pugi::xml_node element)
    {
        _result.links[object].element = element;
        _result.objects[object].layers.push_back({element, Expansion::OwnScope});
        OverrideComponents(_result.objects[object].components, element, _result.NameOf(object),
                           [this](pugi::xml_node node, std::string message) { Warn(node, std::move(message)); });
    }

    /// The document's index of the instance that an override names, or NoObject.
    std::uint32_t InstanceOf(pugi::xml_node element) const
    {
        return _document->Resolve(element.attribute(prefab_attribute::Instance).value()).object;
    }

    void ApplyOverride(std::uint32_t index)
    {
        const pugi::xml_node element = _all[index].element;
        const ReferenceTarget instance = _document->Resolve(element.attribute(prefab_attribute::Instance).value());
        if (!instance.problem.empty() || _all[instance.object].element.attribute(prefab_attribute::File).empty())
        {
            Warn(element, fmt::format("the instance that {} overrides: {}; the override is kept in the file",
                                      DescribeObject(element),
                                      instance.problem.empty() ? "that object has no prefab" : instance.problem));
            return;
        }
        // The prefab's absence has been reported.
        if (_firstInherited[instance.object] == NoObject)
            return;

        const PrefabFile& prefab = *_result.objects[Own()[instance.object]].prefab;
        const pugi::xml_attribute given = element.attribute(prefab_attribute::Source);
        std::string problem;
        const std::uint32_t source = prefab.Find((given ? given : element.attribute("name")).value(), problem);
        const std::uint32_t object = source != NoObject ? _firstInherited[instance.object] + source : NoObject;
        const std::string_view change = PrefabChangeOf(element);
        if (problem.empty() && !change.empty() && change != "remove")
            problem = fmt::format(R"({} on an object can only be "remove")", prefab_attribute::Change);
        else if (problem.empty() && !change.empty() && source == prefab.GetRoot())
            problem = "the prefab's root cannot be removed";
        if (!problem.empty())
        {
            Warn(element, fmt::format("an override of {} has no effect: {}; it is kept in the file",
                                      DescribeObject(_all[instance.object].element), problem));
            return;
        }
        Own()[index] = object;
        _isRemoved[object] = _isRemoved[object] || !change.empty();
        _result.objects[object].overrides = element;
        AddLayer(object, element);
    }

    void LinkParent(std::uint32_t index)
    {
        const pugi::xml_node element = _all[index].element;
        const std::uint32_t object = Own()[index];
        const bool keepsItsOwn = IsOverride(element) && object != NoObject &&
                                 (element.attribute("parent").empty() || _result.objects[object].instance == object);
        if (object == NoObject || keepsItsOwn)
            return;
        std::uint32_t parent = _all[index].parent;
        if (parent != NoObject && Own()[parent] == NoObject)
        {
            Warn(element, fmt::format("the parent of {} is no longer in its prefab, so it hangs from the instance",
                                      DescribeObject(element)));
            parent = InstanceOf(_all[parent].element);
        }
        _result.links[object].parent = parent != NoObject ? Own()[parent] : NoObject;
    }

    /// What a prefab gave goes with its parent; what the document added moves up.
    void SpreadRemoval()
    {
        std::vector<bool> isSettled(Count());
        std::vector<std::uint32_t> path;
        for (std::uint32_t start = 0; start < Count(); ++start)
        {
            for (std::uint32_t above = start; above != NoObject && !isSettled[above];
                 above = _result.links[above].parent)
                path.push_back(above);
            for (; !path.empty(); path.pop_back())
            {
                const std::uint32_t object = path.back();
                std::uint32_t& parent = _result.links[object].parent;
                isSettled[object] = true;
                if (parent == NoObject || !_isRemoved[parent])
                    continue;
                const std::uint32_t instance = _result.objects[object].instance;
                _isRemoved[object] = _isRemoved[object] || (instance != NoObject && instance != object);
                parent = _result.links[parent].parent;
            }
        }
    }

    void DropRemoved()
    {
        SpreadRemoval();
        std::vector<std::uint32_t> kept;
        for (std::uint32_t object = 0; object < Count(); ++object)
            if (!_isRemoved[object])
                kept.push_back(object);
        Rearrange(kept);
    }

    std::vector<SiblingPlace> ReadSiblingPlaces()
    {
        std::vector<SiblingPlace> wanted;
        for (std::uint32_t index = 0; index < _all.size(); ++index)
        {
            const pugi::xml_attribute given = _all[index].element.attribute(SiblingIndexAttribute);
            if (!given || Own()[index] == NoObject)
                continue;
            if (std::uint64_t place = 0; ParseValue(given.value(), place) == nullptr)
                wanted.push_back({Own()[index], place});
            else
                Warn(_all[index].element,
                     fmt::format("{}: {} '{}' is not a whole number from 0; it is kept in the file but not used",
                                 DescribeObject(_all[index].element), SiblingIndexAttribute, given.value()));
        }
        return wanted;
    }

    /// Keeps only these objects, in this order.
    void Rearrange(std::span<const std::uint32_t> order)
    {
        std::vector<std::uint32_t> places(Count(), NoObject);
        const std::vector<DocumentObject> links = std::exchange(_result.links, {});
        std::vector<Expansion::Object> objects = std::exchange(_result.objects, {});
        for (const std::uint32_t object : order)
        {
            places[object] = Count();
            _result.links.push_back(links[object]);
            _result.objects.push_back(std::move(objects[object]));
        }
        const auto renumber = [&](std::uint32_t& object) { object = object != NoObject ? places[object] : NoObject; };
        std::ranges::for_each(_result.links, renumber, &DocumentObject::parent);
        std::ranges::for_each(_result.objects, renumber, &Expansion::Object::instance);
        for (Expansion::Scope& scope : _result.scopes)
            std::ranges::for_each(scope.objects, renumber);
    }

    const Document* _document;
    std::span<const DocumentObject> _all;
    PrefabFiles* _files;
    Diagnostics* _diagnostics;
    Expansion _result;
    /// For each of the document's objects that is an instance, where its prefab's objects begin.
    std::vector<std::uint32_t> _firstInherited;
    std::vector<bool> _isRemoved;
};

} // namespace

SourcePlace Expansion::PlaceOf(pugi::xml_node node) const
{
    const auto holder =
        std::ranges::find(scopes, node.root(), [](const Scope& scope) { return scope.document->GetXml().root(); });
    return (holder != scopes.end() ? *holder : scopes[OwnScope]).document->PlaceOf(node);
}

std::string_view Expansion::NameOf(std::uint32_t object) const
{
    std::string_view name;
    for (const Layer& layer : objects[object].layers)
        if (const pugi::xml_attribute given = layer.element.attribute("name"))
            name = given.value();
    return name;
}

std::optional<Expansion> Expand(const Document& document, PrefabFiles& files, Diagnostics& diagnostics)
{
    return Expander(document, files, diagnostics).Expand();
}

} // namespace tenon
