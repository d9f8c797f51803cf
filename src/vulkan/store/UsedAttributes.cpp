#include "UsedAttributes.h"

#include <algorithm>
#include <map>

namespace tenon::gpu
{
namespace
{

std::vector<std::uint32_t> FindInputLocations(Words spirV)
{
    // From the SPIR-V specification, which also puts every decoration before the variables.
    constexpr std::size_t HeaderLength = 5;
    constexpr std::uint32_t OpVariable = 59;
    constexpr std::uint32_t OpDecorate = 71;
    constexpr std::uint32_t InputClass = 1;
    constexpr std::uint32_t LocationDecoration = 30;

    std::map<std::uint32_t, std::uint32_t> locationOfId;
    std::vector<std::uint32_t> inputs;
    for (std::size_t at = HeaderLength; at + 3 < spirV.size(); at += std::max(spirV[at] >> 16U, 1U))
    {
        const std::uint32_t operation = spirV[at] & 0xFFFFU;
        if (operation == OpDecorate && spirV[at + 2] == LocationDecoration)
            locationOfId[spirV[at + 1]] = spirV[at + 3];
        else if (operation == OpVariable && spirV[at + 3] == InputClass && locationOfId.contains(spirV[at + 2]))
            inputs.push_back(locationOfId[spirV[at + 2]]);
    }
    return inputs;
}

} // namespace

std::vector<VkVertexInputAttributeDescription> FindUsedAttributes(const ProgramCode& code)
{
    const std::vector<std::uint32_t> locations = FindInputLocations(code.vertex);
    std::vector<VkVertexInputAttributeDescription> used;
    for (const VkVertexInputAttributeDescription& attribute : code.input.attributes)
        if (std::ranges::count(locations, attribute.location) > 0)
            used.push_back(attribute);
    return used;
}

} // namespace tenon::gpu
