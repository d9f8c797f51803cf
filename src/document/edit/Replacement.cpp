#include "DocumentEditor.h"
#include "merge/Attributes.h"
#include "merge/Content.h"
#include "merge/Order.h"

#include <algorithm>
#include <numeric>

namespace tenon
{
namespace
{

constexpr std::uint32_t Gone = ~0U;

/// For each child of the document's root, the position under `root` of an identical object that need not move.
std::vector<std::uint32_t> MatchUnchanged(const Document& document, pugi::xml_node root)
{
    std::vector<std::uint32_t> byObject(document.GetObjects().size(), Gone);
    merge::Sequence newer;
    std::uint32_t position = 0;
    for (pugi::xml_node node = root.first_child(); !node.empty(); node = node.next_sibling(), ++position)
        if (const std::uint32_t object = document.IndexOf(StoredIdOf(node));
            object != NoObject && merge::AreIdentical(document.GetObjects()[object].element, node))
        {
            byObject[object] = position;
            newer.push_back(object);
        }
    merge::Sequence older(byObject.size());
    std::iota(older.begin(), older.end(), 0U);
    for (const std::uint32_t object : merge::FindMoved(older, newer))
        byObject[object] = Gone;

    std::vector<std::uint32_t> byChild;
    std::size_t object = 0;
    for (const pugi::xml_node node : document.GetXml().document_element().children())
        byChild.push_back(IsElement(node, "GameObject") ? byObject[object++] : Gone);
    return byChild;
}

} // namespace

void DocumentEditor::ReplaceContents(pugi::xml_node root)
{
    // What is unchanged stays, so that the history and the journal hold only the rest.
    const std::vector<std::uint32_t> matches = MatchUnchanged(_document, root);
    const std::vector<pugi::xml_node> nodes(root.begin(), root.end());
    std::vector<bool> isPresent(nodes.size());
    ChildrenChange removal;
    for (std::size_t position = 0; position < matches.size(); ++position)
    {
        if (matches[position] == Gone)
            removal.positions.push_back(position);
        else
            isPresent[matches[position]] = true;
    }
    ChildrenChange insertion{{}, {}, std::make_unique<pugi::xml_document>()};
    for (std::size_t position = 0; position < nodes.size(); ++position)
        if (!isPresent[position])
        {
            insertion.positions.push_back(position);
            insertion.held->append_copy(nodes[position]);
        }

    Transaction transaction(*this, "Replace");
    for (const auto& [name, texts] : merge::AlignAttributes({Locate({}), root, {}}))
        SetAttribute({}, std::string(name),
                     texts.ours != nullptr ? std::optional<std::string_view>(texts.ours) : std::nullopt);
    for (ChildrenChange* change : {&removal, &insertion})
        if (!change->positions.empty())
            Apply(std::move(*change));
    RefuseBrokenHierarchy();
    transaction.Commit();
}

} // namespace tenon
