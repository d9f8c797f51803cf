#pragma once

#include <tenon/animation/AnimatorGraph.h>

#include <optional>

namespace tenon::detail
{

/// All that an Animator saves.
struct AnimatorFields
{
    /// For every kind of speed.
    static constexpr float MaxSpeed = 1000;

    std::string clip;
    bool loop = true;
    float speed = 1;
    bool useUnscaledTime = false;
    std::string entry;
    std::vector<AnimatorParameter> parameters;
    std::vector<AnimatorState> states;
    std::vector<AnimatorTransition> transitions;
};

/// The place of the first item with that name.
template <class Item>
std::optional<std::uint32_t> FindNamed(const std::vector<Item>& items, std::string_view name)
{
    for (std::uint32_t index = 0; index < items.size(); ++index)
        if (items[index].name == name)
            return index;
    return std::nullopt;
}

template <class Item>
std::vector<std::string> ListNames(const std::vector<Item>& items)
{
    std::vector<std::string> names;
    names.reserve(items.size());
    for (const Item& item : items)
        names.push_back(item.name);
    return names;
}

/// Where in a reflected value the first float that is not finite lies, such as "[2].events[0].time".
std::optional<std::string> FindNonFinite(const ValueType& type, const void* value);

} // namespace tenon::detail
