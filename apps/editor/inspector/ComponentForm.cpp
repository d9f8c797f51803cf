#include "ComponentForm.h"

#include "AnimatorEdits.h"
#include "document/PrefabEdits.h"

namespace tenon::editor
{

void ComponentForm::Show(std::span<const ObjectState> objects)
{
    elements.clear();
    keys.clear();
    overridden.clear();
    isAdded = false;
    for (const ObjectState& object : objects)
    {
        const ComponentState& component = *object.Find(type, ordinal);
        elements.push_back(types->Complete(component.element));
        keys.push_back(component.key);
        overridden.insert(component.overridden.begin(), component.overridden.end());
        isAdded = isAdded || component.isAdded;
    }
    if (type != "Animator" || objects.empty())
        return;
    const ComponentState* renderer = objects[0].Find("MeshRenderer");
    _model = renderer != nullptr ? renderer->element.Get("model") : "";
    session->GetPreviews().Get(_model);
    _scripts.clear();
    for (const ComponentState& component : objects[0].components)
        if (component.element.name == "Script")
            _scripts.push_back(component.key.type);
}

void ComponentForm::Apply(const std::string& label, std::vector<Element> changed, Gesture gesture)
{
    const auto write = [&](SceneSource& scene)
    {
        for (std::size_t i = 0; i < keys.size(); ++i)
        {
            if (type == "Animator")
                KeepGraphWhole(elements[i], changed[i]);
            scene.SetFields(keys[i], changed[i].ChangesFrom(elements[i]));
        }
    };
    // The next edit of a drag may come before the form is shown again.
    if (session->Edit(label, write, gesture) && changed.size() == elements.size())
        elements = std::move(changed);
}

bool ComponentForm::CanSuggest(std::string_view /*list*/, std::string_view field) const
{
    return type == "Animator" && field != "name";
}

std::vector<std::string> ComponentForm::Suggest(std::string_view /*list*/, std::string_view field) const
{
    if (field == "clip")
        return session->GetPreviews().Get(_model).clips;
    if (field == "script")
        return _scripts;
    std::vector<std::string> names;
    if (field == "method")
    {
        for (const std::string& script : _scripts)
            if (const TypeSchema* schema = types->Find(script))
                names.insert(names.end(), schema->methods.begin(), schema->methods.end());
        return names;
    }
    for (const Element* item : ListOf(elements.at(0), field.ends_with("arameter") ? "parameters" : "states"))
        names.push_back(item->Get("name"));
    return names;
}

void ComponentForm::PrepareItem(const Element& owner, std::string_view list, Element& item) const
{
    if (type != "Animator")
        return;
    if (list == "states" || list == "parameters")
        item.Set("name", FindFreeName(owner, list, list == "states" ? "New State" : "parameter"));
    if (const std::vector<const Element*> parameters = ListOf(elements.at(0), "parameters");
        list == "conditions" && !parameters.empty())
    {
        const std::string kind = parameters[0]->Get("kind");
        item.Set("parameter", parameters[0]->Get("name"));
        item.Set("mode", kind == "Float" || kind == "Int" ? "Greater" : "If");
    }
}

void ComponentForm::FillMenu(QMenu& menu, const std::vector<std::string>& leaves)
{
    if (std::ranges::none_of(leaves, [this](const std::string& leaf) { return overridden.contains(leaf); }))
        return;
    const auto revert = [session = session, keys = keys, leaves]
    {
        session->EditFiles("Revert",
                           [&](Workspace& workspace)
                           {
                               for (const ComponentKey& key : keys)
                                   if (!workspace.GetScene().Describe(key.object).value().prefab.empty())
                                       workspace.GetScene().RevertFields(key, leaves);
                           });
    };
    const auto apply = [session = session, key = keys[0], leaves]
    { session->EditFiles("Apply to Prefab", [&](Workspace& workspace) { ApplyFields(workspace, key, leaves); }); };
    AddAction(menu, "Apply to Prefab", apply, keys.size() == 1);
    AddAction(menu, "Revert", revert);
}

} // namespace tenon::editor
