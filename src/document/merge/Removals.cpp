#include "Removals.h"

#include "Comparison.h"
#include "Content.h"
#include "Spelling.h"
#include "Words.h"

#include <fmt/core.h>

#include <numeric>

namespace tenon::merge
{
namespace
{

/// If `field` is an event's target, the script of `target` that the event calls.
pugi::xml_node FindScriptOfEvent(pugi::xml_node element, std::string_view field, pugi::xml_node target)
{
    const std::string event(EventOf(field));
    const std::string_view type = Trim(element.attribute((event + ".script").c_str()).value());
    if (event.empty() || type.empty())
        return {};
    return target.find_child([type](pugi::xml_node component) { return ComponentTypeName(component) == type; });
}

} // namespace

/// Finds what one branch, the keeper, has against the other's removals.
class Removals::Search
{
public:
    Search(const Versions& versions, Side keeper, Removals& result)
        : _versions(versions), _keeper(keeper), _remover(Other(keeper)), _result(result), _trees(versions.GetRowCount())
    {
    }

    void Run()
    {
        GatherTrees();
        for (const std::uint32_t row : _versions.GetRowsOf(_keeper))
            if (IsRemoved(row) || _versions.InstanceOf(_keeper, row) != NoObject)
                ObjectIfEdited(row);
        for (const std::uint32_t row : _versions.GetRowsOf(_keeper))
            if (!IsRemoved(row))
                FollowNewReferences(row);
        // What comes back needs all that it refers to.
        while (!_restored.empty())
        {
            const std::uint32_t row = _restored.back();
            _restored.pop_back();
            for (const Reference& reference : ListReferences(_keeper, row))
                Follow(row, reference);
        }
    }

private:
    struct Reference
    {
        /// Empty for the object's own attributes.
        pugi::xml_node component;
        /// That has the attribute.
        pugi::xml_node element;
        std::string_view field;
        Link link;
    };

    bool IsRemoved(std::uint32_t row) const
    {
        return row != NoObject && _versions.Has(Side::Base, row) && !_versions.Has(_remover, row);
    }

    bool IsRemovedFromPrefab(std::uint32_t row) const
    {
        if (_versions.InstanceOf(_remover, row) == NoObject)
            return false;
        const Three<pugi::xml_node> elements = _versions.GetElements(row);
        return RemovesFromPrefab(elements[_remover]) && !RemovesFromPrefab(elements[_keeper]) &&
               !RemovesFromPrefab(elements.base);
    }

    std::uint32_t TreeOf(std::uint32_t row)
    {
        for (; _trees[row] != row; row = _trees[row])
            _trees[row] = _trees[_trees[row]];
        return row;
    }

    void GatherTrees()
    {
        std::iota(_trees.begin(), _trees.end(), 0U);
        for (const std::uint32_t row : _versions.GetRowsOf(_keeper))
            for (const std::uint32_t above : {_versions.ParentOf(_keeper, row), _versions.InstanceOf(_keeper, row)})
                if (IsRemoved(row) && IsRemoved(above))
                    _trees[TreeOf(row)] = TreeOf(above);
        for (const std::uint32_t row : _versions.GetRowsOf(_keeper))
            if (IsRemoved(row))
                _undisputed[TreeOf(row)].push_back(row);
    }

    /// `objection()` gives the words, and is called only if the removal was not disputed before.
    template <class Objection>
    void Dispute(std::uint32_t row, const Objection& objection)
    {
        for (std::uint32_t part = row; part != NoObject; part = _versions.HolderOf(part))
            if (IsRemovedFromPrefab(part) && !RemovesFromPrefab(_versions.GetElements(row)[_keeper]) &&
                _result._spared.insert(part).second)
                _result._disputed.push_back({_remover, {part}, objection(), true});
        const auto tree = IsRemoved(row) ? _undisputed.find(TreeOf(row)) : _undisputed.end();
        if (tree == _undisputed.end())
            return;
        for (const std::uint32_t member : tree->second)
        {
            _result._isKept[member] = true;
            _restored.push_back(member);
        }
        _result._disputed.push_back({_remover, std::move(tree->second), objection()});
        _undisputed.erase(tree);
    }

    void ObjectIfEdited(std::uint32_t row)
    {
        if (!_versions.Has(Side::Base, row))
        {
            Dispute(row, [&] { return "overrode " + NameObject(_versions, _keeper, row); });
            return;
        }
        Comparison comparison(_versions, Side::Base, _keeper);
        comparison.CompareObject(row);
        const std::string edits = comparison.DescribeEdits();
        const bool isTop = IsRemoved(row) && !IsRemoved(_versions.ParentOf(_keeper, row));
        if (!edits.empty())
            Dispute(
                row, [&]
                { return fmt::format("changed {} ({})", isTop ? "it" : NameObject(_versions, _keeper, row), edits); });
    }

    void AddReferences(Side side, const Scope& scope, pugi::xml_node component, pugi::xml_node element,
                       std::vector<Reference>& references) const
    {
        for (const pugi::xml_attribute field : element.attributes())
            if (Link link = _versions.FindLink(scope, field.name(), {side, field.value()}))
            {
                if (link.component.empty())
                    link.component = FindScriptOfEvent(element, field.name(), _versions.GetElements(link.object)[side]);
                references.push_back({component, element, field.name(), link});
            }
        for (const pugi::xml_node child : element.children())
            if (child.type() == pugi::node_element)
                AddReferences(side, scope.Inside(child), component.empty() ? child : component, child, references);
    }

    std::vector<Reference> ListReferences(Side side, std::uint32_t row) const
    {
        std::vector<Reference> references;
        const pugi::xml_node object = _versions.GetElements(row)[side];
        AddReferences(side, Scope::OfObject(_versions.GetFacts(), object), {}, object, references);
        return references;
    }

    void FollowNewReferences(std::uint32_t row)
    {
        const Three<pugi::xml_node> elements = _versions.GetElements(row);
        if (AreIdentical(elements.base, elements[_keeper]))
            return;
        const auto keyOf = [](const Reference& reference)
        {
            return std::tuple(reference.link.object, ComponentTypeName(reference.component), reference.field,
                              ComponentTypeName(reference.link.component), StoredIdOf(reference.link.component));
        };
        std::multiset<decltype(keyOf(Reference()))> old;
        for (const Reference& reference : ListReferences(Side::Base, row))
            old.insert(keyOf(reference));
        for (const Reference& reference : ListReferences(_keeper, row))
            if (old.extract(keyOf(reference)).empty())
                Follow(row, reference);
    }

    void Follow(std::uint32_t row, const Reference& reference)
    {
        if (!reference.link.component.empty())
            _result._claimants.emplace(reference.link.component, row);
        const auto objection = [&]
        {
            const std::string user = NameObject(_versions, _keeper, row);
            const std::string used = NameObject(_versions, _keeper, reference.link.object);
            if (!reference.component.empty())
                return fmt::format(
                    "refers to {} in {}", used,
                    JoinSubject(user, AppendField(NamePath(reference.component, reference.element), reference.field)));
            return reference.field == "parent" ? fmt::format("put {} under {}", user, used) : "overrode " + user;
        };
        Dispute(reference.link.object, objection);
    }

    const Versions& _versions;
    Side _keeper;
    Side _remover;
    Removals& _result;
    /// A union-find forest of the removed objects.
    std::vector<std::uint32_t> _trees;
    std::unordered_map<std::uint32_t, std::vector<std::uint32_t>> _undisputed;
    /// Those whose references have yet to be followed.
    std::vector<std::uint32_t> _restored;
};

Removals::Removals(const Versions& versions) : _isKept(versions.GetRowCount())
{
    for (std::uint32_t row = 0; row < versions.GetRowCount(); ++row)
        _isKept[row] =
            !versions.Has(Side::Base, row) || (versions.Has(Side::Ours, row) && versions.Has(Side::Theirs, row));
    for (const Side keeper : Branches)
        Search(versions, keeper, *this).Run();
}

std::uint32_t Removals::FindClaimant(pugi::xml_node component) const
{
    const auto found = _claimants.find(component);
    return found != _claimants.end() ? found->second : NoObject;
}

} // namespace tenon::merge
