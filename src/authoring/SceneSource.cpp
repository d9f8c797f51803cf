#include "SceneSource.h"

#include "Spelling.h"

#include <algorithm>

namespace tenon::editor
{

const ComponentState* ObjectState::Find(std::string_view type, int ordinal) const
{
    for (const ComponentState& component : components)
        if (component.key.type == type && component.key.ordinal == ordinal)
            return &component;
    return nullptr;
}

const Element& ObjectDefaults()
{
    static const Element defaults{"GameObject",
                                  {{"name", "GameObject"},
                                   {"tag", "Untagged"},
                                   {"layer", "0"},
                                   {"active", "true"},
                                   {"static", "false"},
                                   {"checkFrustum", "true"},
                                   {"bone", ""}}};
    return defaults;
}

ObjectId TargetOf(std::string_view reference)
{
    return ParseId(Trim(reference.substr(0, reference.find('/')))).value_or(ObjectId::None);
}

void AssignKeys(ObjectState& state)
{
    std::vector<ComponentState>& components = state.components;
    const auto transform =
        std::ranges::find(components, "Transform", [](const ComponentState& any) { return any.element.name; });
    if (transform == components.end())
        components.insert(components.begin(), {{}, {"Transform"}});
    else
        std::rotate(components.begin(), transform, transform + 1);
    std::map<std::string, int> counts;
    for (ComponentState& component : components)
    {
        const std::string type = TypeNameOf(component.element);
        component.key = {state.id, type, counts[type]++};
    }
}

} // namespace tenon::editor
