#include "ElementOrder.h"

#include <algorithm>
#include <unordered_map>

namespace tenon::detail
{

std::vector<pugi::xml_node> WithComments(pugi::xml_node element)
{
    std::vector<pugi::xml_node> nodes{element};
    while (nodes.back().previous_sibling().type() == pugi::node_comment)
        nodes.push_back(nodes.back().previous_sibling());
    std::ranges::reverse(nodes);
    return nodes;
}

void PutInOrder(pugi::xml_node parent, const std::vector<std::vector<pugi::xml_node>>& groups)
{
    std::unordered_map<const pugi::xml_node_struct*, std::size_t> groupOf;
    for (std::size_t group = 0; group < groups.size(); ++group)
        for (const pugi::xml_node member : groups[group])
            groupOf[member.internal_object()] = group;

    std::vector<std::size_t> placed(groups.size());
    std::vector<std::pair<pugi::xml_node, std::vector<pugi::xml_node>>> moves;
    for (const pugi::xml_node place : parent.children())
        if (const auto found = groupOf.find(place.internal_object()); found != groupOf.end())
            if (const pugi::xml_node wanted = groups[found->second][placed[found->second]++]; wanted != place)
                moves.emplace_back(place, WithComments(wanted));

    // Markers hold the places while their tenants move.
    for (auto& [place, nodes] : moves)
        place = parent.insert_child_after("Place", place);
    for (const auto& [place, nodes] : moves)
    {
        for (const pugi::xml_node node : nodes)
            parent.insert_move_before(node, place);
        parent.remove_child(place);
    }
}

} // namespace tenon::detail
