#include "DocumentEditor.h"

#include <tenon/core/Error.h>

#include <algorithm>

namespace tenon
{
namespace
{

/// Where the objects lie among the root element's child nodes. Object indices in, node positions out.
class Layout
{
public:
    explicit Layout(const Document& document)
    {
        const std::span<const DocumentObject> objects = document.GetObjects();
        std::size_t nodeCount = 0;
        for (const pugi::xml_node node : document.GetXml().document_element().children())
        {
            ++nodeCount;
            if (_extents.size() < objects.size() && node == objects[_extents.size()].element)
                _extents.push_back({_tail, nodeCount});
            if (node.type() != pugi::node_comment)
                _tail = nodeCount;
        }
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

    /// Of the first comment above it; for NoObject, of those that end the file, which must not become an object's.
    std::size_t PositionBefore(std::uint32_t object) const
    {
        return object != NoObject ? _extents[object].begin : _tail;
    }

private:
    struct Extent
    {
        std::size_t begin;
        std::size_t end;
    };

    std::vector<Extent> _extents;
    /// Just past the last node that is no comment.
    std::size_t _tail = 0;
};

} // namespace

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
