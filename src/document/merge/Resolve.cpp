#include "Resolve.h"

#include "Actions.h"
#include "Conflicts.h"
#include "Cycles.h"
#include "Spelling.h"
#include "XmlWriter.h"

#include <tenon/core/Error.h>

#include <utility>

namespace tenon::merge
{
namespace
{

Revision ParseOrThrow(std::shared_ptr<const std::string> text, const std::string& fileName)
{
    Diagnostics diagnostics;
    std::optional<Revision> file = Revision::Parse(std::move(text), fileName, diagnostics);
    if (!file)
        throw Error(std::string(Trim(diagnostics.ToText())));
    if (file->GetRoot().empty())
        throw Error("'" + fileName + "' is empty");
    return std::move(*file);
}

const char* TextOf(pugi::xml_attribute attribute)
{
    return attribute.empty() ? nullptr : attribute.value();
}

void Unlink(pugi::xml_node element, pugi::xml_node action)
{
    const char* field = action.attribute("field").value();
    if (std::string_view(element.attribute(field).value()) == action.attribute("from").value())
        SetAttribute(element, field, TextOf(action.attribute("to")));
    for (const pugi::xml_node child : element.children())
        Unlink(child, action);
}

/// The comments directly above an object go where it goes.
pugi::xml_node FindFirstComment(pugi::xml_node object)
{
    while (object.previous_sibling().type() == pugi::node_comment)
        object = object.previous_sibling();
    return object;
}

/// Nothing is taken out of the tree until the end, so that no action can leave another with a node that is gone.
class Resolver
{
public:
    explicit Resolver(const Revision& file) : _file(file), _root(file.GetRoot()), _isRemoved(file.GetObjects().size())
    {
        for (const DocumentObject& object : file.GetObjects())
            _parents.push_back(object.parent);
    }

    /// Finds what the actions mean, while the names are still as they were.
    void Choose(pugi::xml_node conflict, std::optional<Side> winner)
    {
        _spent.insert(conflict);
        if (winner)
            std::ranges::copy(Action::FindAll(_file, conflict.child(winner == Side::Ours ? "Ours" : "Theirs")),
                              std::back_inserter(_actions));
    }

    void Apply()
    {
        for (const Action& action : _actions)
            Apply(action);
        // Choices for different branches can close a cycle.
        ForEachCycle(
            _parents.size(), [this](std::uint32_t object) { return _parents[object]; },
            [this](std::span<const std::uint32_t> members) { return Detach(members); });
        RemoveObjects();
        Sweep(_root);
    }

private:
    pugi::xml_node ElementOf(std::uint32_t object) const
    {
        return object != NoObject ? _file.GetObjects()[object].element : pugi::xml_node();
    }

    void Apply(const Action& action)
    {
        const std::string_view verb = action.element.name();
        const bool isMember = action.IsOnMember();
        if (verb == "Set")
            Set(action);
        else if (verb == "Unlink" && isMember)
            Unlink(action.target, action.element);
        else if (verb == "Move" && action.object != NoObject && action.other != NoObject)
            Move(action);
        else if (verb == "Remove" && action.object != NoObject)
            _isRemoved[action.object] = true;
        else if ((verb == "Remove" || verb == "Put") && isMember)
        {
            for (const pugi::xml_node replacement : action.element.children())
                action.target.parent().insert_copy_before(replacement, action.target);
            _spent.insert(action.target);
        }
    }

    void Set(const Action& action)
    {
        const std::string_view field = action.element.attribute("field").value();
        const pugi::xml_attribute value = action.element.attribute("value");
        if (field.empty())
            return;
        if (action.object != NoObject && field == "parent")
        {
            if (action.other == NoObject && *value.value() != '\0')
                return;
            _parents[action.object] = action.other;
            _reparented.insert(action.object);
        }
        SetAttribute(action.target, action.element.attribute("field").value(), TextOf(value));
    }

    void Move(const Action& action)
    {
        if (action.object == action.other)
            return;
        const bool isBefore = !action.element.attribute("before").empty();
        const pugi::xml_node sibling = ElementOf(action.other);
        pugi::xml_node comment = FindFirstComment(action.target);
        const pugi::xml_node following = action.target.next_sibling();
        std::vector<pugi::xml_node> nodes;
        for (; comment != following; comment = comment.next_sibling())
            nodes.push_back(comment);
        pugi::xml_node last = isBefore ? _root.insert_move_before(nodes.front(), FindFirstComment(sibling))
                                       : _root.insert_move_after(nodes.front(), sibling);
        for (const pugi::xml_node node : std::span(nodes).subspan(1))
            last = _root.insert_move_after(node, last);
    }

    bool Detach(std::span<const std::uint32_t> cycle)
    {
        const std::uint32_t object =
            *std::ranges::find_if(cycle, [this](std::uint32_t i) { return _reparented.contains(i); });
        _parents[object] = NoObject;
        ElementOf(object).remove_attribute("parent");
        return true;
    }

    void RemoveObjects()
    {
        std::vector<std::vector<std::uint32_t>> below(_parents.size());
        std::vector<std::uint32_t> pending;
        for (std::uint32_t object = 0; object < _parents.size(); ++object)
        {
            for (const std::uint32_t above : {_parents[object], _file.InstanceOf(object)})
                if (above != NoObject)
                    below[above].push_back(object);
            if (_isRemoved[object])
                pending.push_back(object);
        }
        while (!pending.empty())
        {
            const std::uint32_t object = pending.back();
            pending.pop_back();
            if (!_spent.insert(ElementOf(object)).second)
                continue;
            for (pugi::xml_node node = FindFirstComment(ElementOf(object)); node != ElementOf(object);
                 node = node.next_sibling())
                _spent.insert(node);
            pending.insert(pending.end(), below[object].begin(), below[object].end());
        }

        // A conflict over what is gone is none.
        for (const pugi::xml_node conflict : _root.children(ConflictElement))
            if (const std::optional<ObjectId> id = ParseId(conflict.attribute("object").value());
                id && _file.GetScene() != nullptr && _spent.contains(ElementOf(_file.GetScene()->IndexOf(*id))))
                _spent.insert(conflict);
    }

    void Sweep(pugi::xml_node parent)
    {
        for (pugi::xml_node child = parent.first_child(); !child.empty();)
        {
            const pugi::xml_node node = std::exchange(child, child.next_sibling());
            if (_spent.contains(node))
                parent.remove_child(node);
            else
                Sweep(node);
        }
    }

    const Revision& _file;
    pugi::xml_node _root;
    std::vector<Action> _actions;
    std::vector<std::uint32_t> _parents;
    std::set<std::uint32_t> _reparented;
    std::vector<bool> _isRemoved;
    std::set<pugi::xml_node> _spent;
};

} // namespace

std::string Resolve(std::string text, const std::string& fileName, std::optional<Side> winner,
                    const std::set<std::size_t>* only)
{
    const Revision file = ParseOrThrow(std::make_shared<const std::string>(std::move(text)), fileName);
    Resolver resolver(file);
    std::size_t index = 0;
    for (const pugi::xml_node conflict : file.GetRoot().children(ConflictElement))
        if (const std::size_t number = index++; only == nullptr || only->contains(number))
            resolver.Choose(conflict, winner);
    resolver.Apply();

    // A record can be edited by hand like anything else.
    const auto result = std::make_shared<std::string>(
        WriteXml(file.GetScene() != nullptr ? file.GetScene()->GetXml() : file.GetAsset()->GetXml()));
    ParseOrThrow(result, fileName + ", once resolved");
    return std::move(*result);
}

} // namespace tenon::merge
