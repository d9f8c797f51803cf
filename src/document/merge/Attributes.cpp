#include "Attributes.h"

#include "Ids.h"
#include "Order.h"
#include "XmlWalk.h"

#include <optional>
#include <unordered_map>

namespace tenon::merge
{
namespace
{

/// Nothing unless all versions of the element have the same attributes in the same order.
std::optional<std::vector<AttributeRow>> AlignAsTheyStand(const Three<pugi::xml_node>& elements)
{
    constexpr std::size_t UsualCount = 16;
    std::vector<AttributeRow> rows;
    rows.reserve(UsualCount);
    bool isFirst = true;
    for (const Side side : AllSides)
    {
        if (elements[side].empty())
            continue;
        std::size_t index = 0;
        for (pugi::xml_attribute field = elements[side].first_attribute(); !field.empty();
             field = field.next_attribute())
        {
            if (isFirst)
                rows.push_back({field.name(), {}});
            else if (index == rows.size() || !IsSameName(rows[index].name, field.name()))
                return std::nullopt;
            rows[index++].texts[side] = field.value();
        }
        if (index != rows.size())
            return std::nullopt;
        isFirst = false;
    }
    return rows;
}

} // namespace

std::vector<AttributeRow> AlignAttributes(const Three<pugi::xml_node>& elements)
{
    if (std::optional<std::vector<AttributeRow>> rows = AlignAsTheyStand(elements))
        return std::move(*rows);

    std::vector<AttributeRow> rows;
    std::unordered_map<std::string_view, std::uint32_t> rowsByName;
    Three<Sequence> sequences;
    for (const Side side : AllSides)
        for (const pugi::xml_attribute field : elements[side].attributes())
        {
            const auto [found, isNew] = rowsByName.emplace(field.name(), static_cast<std::uint32_t>(rows.size()));
            if (isNew)
                rows.push_back({field.name(), {}});
            rows[found->second].texts[side] = field.value();
            sequences[side].push_back(found->second);
        }

    std::vector<AttributeRow> ordered;
    // By the alphabet, which keeps posX before posY.
    const auto rankOf = [&](std::uint32_t row)
    {
        const std::string_view name = rows[row].name;
        std::uint64_t rank = 0;
        for (std::size_t i = 0; i < sizeof(std::uint32_t); ++i)
            rank = (rank << 8U) | (i < name.size() ? static_cast<unsigned char>(name[i]) : 0U);
        return (rank << 32U) | (HashText(name) >> 32U);
    };
    for (const std::uint32_t row : MergeOrder(sequences, rankOf).keys)
        ordered.push_back(rows[row]);
    for (const AttributeRow& row : rows)
        if (row.texts.ours == nullptr && row.texts.theirs == nullptr)
            ordered.push_back(row);
    return ordered;
}

} // namespace tenon::merge
