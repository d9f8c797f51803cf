#include "SiblingOrder.h"

#include <algorithm>
#include <numeric>
#include <unordered_map>

namespace tenon
{

std::vector<std::uint32_t> OrderSiblings(std::span<const DocumentObject> objects, std::span<const SiblingPlace> wanted)
{
    struct Family
    {
        std::vector<SiblingPlace> placed;
        std::vector<std::uint32_t> others;
        std::size_t placedDone = 0;
        std::size_t othersDone = 0;

        std::uint32_t TakeNext()
        {
            const bool isDue = placedDone < placed.size() && placed[placedDone].index <= placedDone + othersDone;
            return isDue || othersDone == others.size() ? placed[placedDone++].object : others[othersDone++];
        }
    };

    std::vector<SiblingPlace> sorted(wanted.begin(), wanted.end());
    std::ranges::stable_sort(sorted, {}, &SiblingPlace::index);
    std::unordered_map<std::uint32_t, Family> families;
    std::vector<bool> isPlaced(objects.size());
    for (const SiblingPlace& place : sorted)
        if (!isPlaced[place.object])
        {
            isPlaced[place.object] = true;
            families[objects[place.object].parent].placed.push_back(place);
        }

    std::vector<std::uint32_t> order(objects.size());
    std::iota(order.begin(), order.end(), 0);
    for (const std::uint32_t object : order)
        if (const auto family = families.find(objects[object].parent); family != families.end() && !isPlaced[object])
            family->second.others.push_back(object);
    for (std::uint32_t& object : order)
        if (const auto family = families.find(objects[object].parent); family != families.end())
            object = family->second.TakeNext();
    return order;
}

// Those that stay are a longest rising subsequence.
std::vector<bool> FindOutOfOrder(std::span<const std::uint64_t> places)
{
    const std::size_t none = places.size();
    std::vector<std::size_t> lastOfEachLength;
    std::vector<std::size_t> previous(places.size(), none);
    for (std::size_t i = 0; i < places.size(); ++i)
    {
        const auto length =
            std::ranges::lower_bound(lastOfEachLength, places[i], {}, [&](std::size_t last) { return places[last]; });
        if (length != lastOfEachLength.begin())
            previous[i] = *std::prev(length);
        if (length == lastOfEachLength.end())
            lastOfEachLength.push_back(i);
        else
            *length = i;
    }
    std::vector<bool> isOut(places.size(), true);
    for (std::size_t i = places.empty() ? none : lastOfEachLength.back(); i != none; i = previous[i])
        isOut[i] = false;
    return isOut;
}

} // namespace tenon
