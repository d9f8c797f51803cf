#include "HierarchyCheck.h"

#include "SceneXml.h"

#include <fmt/core.h>

#include <algorithm>

namespace tenon
{
namespace
{

constexpr std::size_t LongestCycleNamed = 8;

std::string DescribeCycle(std::span<const DocumentObject> objects, std::span<const std::uint32_t> cycle)
{
    std::string names;
    for (const std::uint32_t index : cycle.first(std::min(cycle.size(), LongestCycleNamed)))
        names += DescribeObject(objects[index].element) + " -> ";
    if (cycle.size() > LongestCycleNamed)
        names += fmt::format("{} more -> ", cycle.size() - LongestCycleNamed);
    return fmt::format("the parents form a cycle: {}{}; remove `parent` from one of them", names,
                       DescribeObject(objects[cycle.front()].element));
}

} // namespace

// Climbs from each object to the first one whose depth is known, so every link is followed once.
void CheckHierarchy(std::span<const DocumentObject> objects, FunctionRef<void(pugi::xml_node, std::string)> refuse)
{
    constexpr std::uint32_t Unknown = 0;
    constexpr std::uint32_t OnPath = ~0U;
    constexpr std::uint32_t Refused = MaxHierarchyDepth + 1;
    std::vector<std::uint32_t> depths(objects.size(), Unknown);
    std::vector<std::uint32_t> path;
    for (std::uint32_t start = 0; start < objects.size(); ++start)
    {
        std::uint32_t top = start;
        for (; top != NoObject && depths[top] == Unknown; top = objects[top].parent)
        {
            depths[top] = OnPath;
            path.push_back(top);
        }
        std::uint32_t depth = top != NoObject ? depths[top] : 0;
        if (depth == OnPath)
        {
            refuse(objects[top].element, DescribeCycle(objects, {std::ranges::find(path, top), path.end()}));
            depth = Refused;
        }
        for (; !path.empty(); path.pop_back())
        {
            if (const pugi::xml_node element = objects[path.back()].element; depth == MaxHierarchyDepth)
                refuse(element, fmt::format("{} is more than {} levels deep in the hierarchy; flatten it",
                                            DescribeObject(element), MaxHierarchyDepth));
            depth = std::min(depth + 1, Refused);
            depths[path.back()] = depth;
        }
    }
}

} // namespace tenon
