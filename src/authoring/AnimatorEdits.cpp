#include "AnimatorEdits.h"

#include <tenon/core/Error.h>

#include <fmt/core.h>

#include <algorithm>
#include <numbers>
#include <optional>

namespace tenon::editor
{
namespace
{

bool IsTaken(const Element& animator, std::string_view list, const std::string& name)
{
    return std::ranges::any_of(ListOf(animator, list), [&](const Element* item) { return item->Get("name") == name; });
}

struct NameChange
{
    std::size_t index = 0;
    std::string old;
    /// Empty if it was removed.
    std::string name;
};

/// Nothing unless exactly one name of the list is gone.
std::optional<NameChange> FindNameChange(const Element& before, const Element& after, std::string_view list)
{
    const std::vector<const Element*> old = ListOf(before, list);
    const std::vector<const Element*> items = ListOf(after, list);
    const auto isGone = [&](const Element* item) { return !IsTaken(after, list, item->Get("name")); };
    if (std::ranges::count_if(old, isGone) != 1 || items.size() > old.size())
        return std::nullopt;
    const auto index = static_cast<std::size_t>(std::ranges::find_if(old, isGone) - old.begin());
    if (items.size() < old.size())
        return NameChange{index, old[index]->Get("name"), ""};
    const std::string name = items[index]->Get("name");
    if (name.empty() || IsTaken(before, list, name))
        throw Error(name.empty() ? "it needs a name" : fmt::format("the name '{}' is taken", name));
    return NameChange{index, old[index]->Get("name"), name};
}

/// In the element and all within it.
void Replace(Element& element, std::initializer_list<std::string_view> fields, const std::string& old,
             const std::string& name)
{
    for (auto& [field, value] : element.attributes)
        if (value == old && !old.empty() && std::ranges::count(fields, field) > 0)
            value = name;
    for (Element& child : element.children)
        Replace(child, fields, old, name);
}

} // namespace

std::vector<const Element*> ListOf(const Element& animator, std::string_view list)
{
    const Element* element = animator.FindChild(list);
    return element != nullptr ? element->GetItems() : std::vector<const Element*>();
}

std::string FindFreeName(const Element& animator, std::string_view list, const std::string& wanted)
{
    std::string name = wanted;
    for (int number = 2; IsTaken(animator, list, name); ++number)
        name = fmt::format("{} {}", wanted, number);
    return name;
}

void KeepGraphWhole(const Element& before, Element& after)
{
    if (const std::optional<NameChange> state = FindNameChange(before, after, "states"))
    {
        const auto touchesIt = [&](const Element& transition)
        { return !state->old.empty() && (transition.Get("from") == state->old || transition.Get("to") == state->old); };
        if (state->name.empty())
            std::erase_if(after.GetChild("transitions").children, touchesIt);
        // With no clip, it played the one of its own name.
        else if (Element& item = *after.GetChild("states").GetItems()[state->index];
                 item.Get("clip").empty() && ListOf(item, "motions").empty() && !state->old.starts_with("New State"))
            item.Set("clip", state->old);
        Replace(after, {"entry", "from", "to"}, state->old, state->name);
    }
    if (const std::optional<NameChange> parameter = FindNameChange(before, after, "parameters"))
    {
        const auto testsIt = [&](const Element& condition)
        { return parameter->name.empty() && condition.Get("parameter") == parameter->old; };
        for (Element* transition : after.GetChild("transitions").GetItems())
            for (Element& conditions : transition->children)
                std::erase_if(conditions.children, testsIt);
        Replace(after, {"parameter", "speedParameter", "blendParameter"}, parameter->old, parameter->name);
    }
}

std::vector<Vec2> LayOutStates(const Element& animator)
{
    std::vector<Vec2> places;
    for (const Element* state : ListOf(animator, "states"))
        places.emplace_back(ToFloat(state->Get("positionX")), ToFloat(state->Get("positionY")));
    if (places.size() < 2 || std::ranges::any_of(places, [](const Vec2& place) { return place != Vec2(); }))
        return places;
    const auto count = static_cast<float>(places.size());
    for (std::size_t i = 0; i < places.size(); ++i)
    {
        const float angle = 2 * std::numbers::pi_v<float> * static_cast<float>(i) / count;
        places[i] =
            Vec2{std::round(-std::cos(angle) * (9 + 3 * count)), std::round(-std::sin(angle) * (4 + 2 * count))} * 10;
    }
    return places;
}

} // namespace tenon::editor
