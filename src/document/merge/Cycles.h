#pragma once

#include "ObjectTable.h"

#include <algorithm>

namespace tenon::merge
{

/// Calls `onCycle(members)` for each cycle in the links that `parentOf(index)` gives. It returns whether it has changed
/// a member's link, and then the new links are searched too.
template <class ParentOf, class OnCycle>
void ForEachCycle(std::size_t count, const ParentOf& parentOf, const OnCycle& onCycle)
{
    enum class State : std::uint8_t
    {
        New,
        OnPath,
        Done
    };
    std::vector<State> states(count);
    std::vector<std::uint32_t> path;
    for (std::uint32_t start = 0; start < count; ++start)
        while (states[start] != State::Done)
        {
            path.clear();
            std::uint32_t at = start;
            for (; at != NoObject && states[at] == State::New; at = parentOf(at))
            {
                states[at] = State::OnPath;
                path.push_back(at);
            }
            const bool hasChanged = at != NoObject && states[at] == State::OnPath &&
                                    onCycle(std::span<const std::uint32_t>(std::ranges::find(path, at), path.end()));
            for (const std::uint32_t index : path)
                states[index] = hasChanged ? State::New : State::Done;
        }
}

} // namespace tenon::merge
