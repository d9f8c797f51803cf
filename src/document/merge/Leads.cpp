#include "Leads.h"

#include "Content.h"
#include "Ids.h"
#include "Order.h"
#include "XmlWriter.h"

#include <map>

namespace tenon::merge
{
namespace
{

using Lead = std::vector<pugi::xml_node>;

void AppendMerged(pugi::xml_node out, Three<Lead> leads, const Three<pugi::xml_node>& owners)
{
    for (const Side branch : Branches)
        if (owners[branch].empty())
            leads[branch] = leads.base;
    if (leads.ours.empty() && leads.theirs.empty())
        return;

    struct Note
    {
        Three<pugi::xml_node> nodes;
        std::uint64_t rank = 0;
    };
    std::vector<Note> notes;
    // By text, and by how many of that text came before.
    std::map<std::pair<std::string, std::size_t>, std::uint32_t> keys;
    Three<Sequence> sequences;
    for (const Side side : AllSides)
    {
        std::map<std::string, std::size_t> counts;
        for (const pugi::xml_node node : leads[side])
        {
            const std::string text = WriteXmlNode(node);
            const auto [key, isNew] =
                keys.try_emplace({text, counts[text]++}, static_cast<std::uint32_t>(notes.size()));
            if (isNew)
                notes.push_back({{}, HashText(text)});
            notes[key->second].nodes[side] = node;
            sequences[side].push_back(key->second);
        }
    }

    for (const std::uint32_t key : MergeOrder(sequences, [&](std::uint32_t i) { return notes[i].rank; }).keys)
    {
        const auto& [base, ours, theirs] = notes[key].nodes;
        const pugi::xml_node node = ours.empty() ? theirs : ours;
        if (!base.empty() && (ours.empty() || theirs.empty()))
            continue;
        if (node.type() != pugi::node_declaration)
            out.append_copy(node);
        else if (out.first_child().type() != pugi::node_declaration)
            out.prepend_copy(node);
    }
}

} // namespace

void AppendLead(pugi::xml_node out, const Three<pugi::xml_node>& next)
{
    AppendMerged(out, {GetLead({}, next.base), GetLead({}, next.ours), GetLead({}, next.theirs)}, next);
}

void AppendTail(pugi::xml_node out, const Three<pugi::xml_node>& parent)
{
    AppendMerged(out, {GetLead(parent.base, {}), GetLead(parent.ours, {}), GetLead(parent.theirs, {})}, parent);
}

} // namespace tenon::merge
