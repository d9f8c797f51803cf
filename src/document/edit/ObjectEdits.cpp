#include "DocumentEditor.h"

#include <tenon/core/Error.h>

#include <fmt/core.h>

#include <algorithm>

namespace tenon
{
namespace
{

/// Where the objects lie among the root element's child nodes. Object indices in, node positions out.
class Layout
{
public:
    explicit Layout(const Document& document) : _objects(document.GetObjects())
    {
        std::size_t firstComment = 0;
        for (const pugi::xml_node node : document.GetXml().document_element().children())
        {
            ++_nodeCount;
            if (_extents.size() < _objects.size() && node == _objects[_extents.size()].element)
                _extents.push_back({firstComment, _nodeCount});
            if (node.type() != pugi::node_comment)
                firstComment = _nodeCount;
        }
    }

    /// For each object, whether it is `top` or descends from it. All descend from NoObject.
    std::vector<bool> MarkSubtree(std::uint32_t top) const
    {
        std::vector<bool> isInside(_objects.size());
        std::vector<bool> isKnown(_objects.size());
        for (std::uint32_t start = 0; start < _objects.size(); ++start)
        {
            std::uint32_t end = start;
            while (end != top && end != NoObject && !isKnown[end])
                end = _objects[end].parent;
            const bool answer = end == top || (end != NoObject && isInside[end]);
            for (std::uint32_t at = start; at != end; at = _objects[at].parent)
            {
                isKnown[at] = true;
                isInside[at] = answer;
            }
        }
        if (top != NoObject)
            isInside[top] = true;
        return isInside;
    }

    /// Those of the marked objects and of the comments directly above them.
    std::vector<std::size_t> PositionsOf(const std::vector<bool>& marks) const
    {
        std::vector<std::size_t> positions;
        for (std::size_t index = 0; index < marks.size(); ++index)
            for (std::size_t position = _extents[index].begin; marks[index] && position < _extents[index].end;)
                positions.push_back(position++);
        return positions;
    }

    /// Of the first comment above it; for NoObject, the end.
    std::size_t PositionBefore(std::uint32_t object) const
    {
        return object != NoObject ? _extents[object].begin : _nodeCount;
    }

    /// Where a child of `parent` goes to come before its child `before`, or else last.
    std::size_t PositionForChild(std::uint32_t parent, std::uint32_t before) const
    {
        if (before == NoObject)
        {
            const std::vector<std::size_t> family = PositionsOf(MarkSubtree(parent));
            return family.empty() ? _nodeCount : family.back() + 1;
        }
        if (_objects[before].parent != parent)
            throw Error(fmt::format("cannot place an object before {}, which has another parent",
                                    DescribeObject(_objects[before].element)));
        return _extents[before].begin;
    }

private:
    struct Extent
    {
        std::size_t begin;
        std::size_t end;
    };

    std::span<const DocumentObject> _objects;
    std::vector<Extent> _extents;
    std::size_t _nodeCount = 0;
};

std::unique_ptr<pugi::xml_document> MakeObject(ObjectId id, ObjectId parent)
{
    auto xml = std::make_unique<pugi::xml_document>();
    pugi::xml_node object = xml->append_child("GameObject");
    object.append_attribute("id") = ToString(id).c_str();
    object.append_attribute("name");
    if (parent != ObjectId::None)
        object.append_attribute("parent") = ToString(parent).c_str();
    pugi::xml_node transform = object.append_child("Transform");
    for (const auto& [field, value] : {std::pair{"pos", "0"}, {"rot", "0"}, {"scale", "1"}})
        for (const char axis : {'X', 'Y', 'Z'})
            transform.append_attribute(fmt::format("{}{}", field, axis).c_str()) = value;
    return xml;
}

} // namespace

ObjectId DocumentEditor::AddObject(std::string_view name, ObjectId parent, ObjectId before)
{
    if (_document.GetObjects().size() >= MaxObjectCount)
        throw Error(fmt::format("cannot add an object: a scene holds at most {}", MaxObjectCount));
    const std::size_t position = Layout(_document).PositionForChild(FindOptional(parent), FindOptional(before));
    const ObjectId id = RandomId();

    Transaction transaction(*this, fmt::format("Add '{}'", name));
    Insert({}, position, MakeObject(id, parent));
    RefuseBrokenHierarchy();
    SetAttribute({id, {}}, "name", name);
    transaction.Commit();
    return id;
}

void DocumentEditor::RemoveObject(ObjectId object)
{
    const std::uint32_t index = FindObject(object);
    const Layout layout(_document);
    Transaction transaction(*this, "Remove " + DescribeObject(_document.GetObjects()[index].element));
    Apply(ChildrenChange{{}, layout.PositionsOf(layout.MarkSubtree(index)), nullptr});
    Reindex();
    transaction.Commit();
}

void DocumentEditor::MoveObject(ObjectId object, ObjectId parent, ObjectId before)
{
    const std::span<const DocumentObject> objects = _document.GetObjects();
    const std::uint32_t index = FindObject(object);
    const std::uint32_t parentIndex = FindOptional(parent);
    const std::string name = DescribeObject(objects[index].element);
    const Layout layout(_document);
    const std::vector<bool> subtree = layout.MarkSubtree(index);
    if (parentIndex != NoObject && subtree[parentIndex])
        throw Error(fmt::format("cannot make {} a child of {}: it would be its own ancestor", name,
                                DescribeObject(objects[parentIndex].element)));

    std::vector<std::size_t> positions = layout.PositionsOf(subtree);
    std::size_t destination = layout.PositionForChild(parentIndex, FindOptional(before));
    destination -= static_cast<std::size_t>(std::ranges::lower_bound(positions, destination) - positions.begin());
    const bool staysInPlace =
        positions.front() == destination && positions.back() + 1 == destination + positions.size();

    Transaction transaction(*this, "Move " + name);
    if (parentIndex != objects[index].parent)
        SetAttribute({object, {}}, "parent", parentIndex != NoObject ? std::optional(ToString(parent)) : std::nullopt);
    if (!staysInPlace)
    {
        Apply(ChildrenChange{{}, std::move(positions), nullptr});
        auto moved = std::make_unique<pugi::xml_document>();
        moved->reset(*std::get<ChildrenChange>(_pending.back()).held);
        Insert({}, destination, std::move(moved));
    }
    RefuseBrokenHierarchy();
    transaction.Commit();
}

void DocumentEditor::InsertElements(pugi::xml_node source, ObjectId before)
{
    auto nodes = std::make_unique<pugi::xml_document>();
    for (const pugi::xml_node node : source.children())
        nodes->append_copy(node);
    Transaction transaction(*this, "Add objects");
    Insert({}, Layout(_document).PositionBefore(FindOptional(before)), std::move(nodes));
    RefuseBrokenHierarchy();
    transaction.Commit();
}

void DocumentEditor::RemoveElements(std::span<const ObjectId> objects)
{
    if (objects.empty())
        return;
    std::vector<bool> marks(_document.GetObjects().size());
    for (const ObjectId object : objects)
        marks[FindObject(object)] = true;
    Transaction transaction(*this, "Remove objects");
    Apply(ChildrenChange{{}, Layout(_document).PositionsOf(marks), nullptr});
    RefuseBrokenHierarchy();
    transaction.Commit();
}

void DocumentEditor::MoveElements(std::span<const ObjectId> objects, ObjectId before)
{
    std::vector<bool> marks(_document.GetObjects().size());
    auto moved = std::make_unique<pugi::xml_document>();
    for (const ObjectId object : objects)
    {
        marks[FindObject(object)] = true;
        pugi::xml_node node = _document.GetObjects()[FindObject(object)].element;
        for (pugi::xml_node copy = moved->append_copy(node);
             (node = node.previous_sibling()).type() == pugi::node_comment;)
            copy = moved->insert_copy_before(node, copy);
    }
    const Layout layout(_document);
    std::vector<std::size_t> positions = layout.PositionsOf(marks);
    std::size_t destination = layout.PositionBefore(FindOptional(before));
    destination -= static_cast<std::size_t>(std::ranges::lower_bound(positions, destination) - positions.begin());

    Transaction transaction(*this, "Move objects");
    if (!positions.empty())
    {
        Apply(ChildrenChange{{}, std::move(positions), nullptr});
        Insert({}, destination, std::move(moved));
    }
    RefuseBrokenHierarchy();
    transaction.Commit();
}

void DocumentEditor::SetParentAttributes(std::span<const ObjectId> objects, std::optional<std::string_view> parent)
{
    Transaction transaction(*this, "Set the parent");
    for (const ObjectId object : objects)
        SetAttribute({object, {}}, "parent", parent);
    RefuseBrokenHierarchy();
    transaction.Commit();
}

std::uint32_t DocumentEditor::FindOptional(ObjectId object) const
{
    return object != ObjectId::None ? FindObject(object) : NoObject;
}

void DocumentEditor::RefuseBrokenHierarchy()
{
    const Diagnostics diagnostics = Reindex();
    for (const Diagnostic& diagnostic : diagnostics.GetAll())
        if (diagnostic.level == LogLevel::Error)
            throw Error("cannot place the object there: " + diagnostic.message);
}

} // namespace tenon
