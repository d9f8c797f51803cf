#include "ComponentEdits.h"

#include "files/AssetFiles.h"

#include <tenon/core/Error.h>

#include <fmt/core.h>

#include <algorithm>

namespace tenon::editor
{
namespace
{

ObjectState Require(SceneSource& scene, ObjectId object)
{
    std::optional<ObjectState> state = scene.Describe(object);
    if (!state)
        throw Error("select the object first");
    return std::move(*state);
}

bool IsMet(const protocol::RequirementSchema& requirement, const std::vector<std::string>& present)
{
    return std::ranges::find_first_of(present, requirement.choices) != present.end();
}

std::vector<std::string> TypesOn(const ObjectState& state)
{
    std::vector<std::string> types;
    for (const ComponentState& component : state.components)
        types.push_back(component.key.type);
    return types;
}

/// Lists the type after what it requires. `present` grows as it goes.
void PlanAddition(const TypeCatalog& types, const std::string& name, const std::string& objectName,
                  std::vector<std::string>& present, std::vector<std::string>& plan)
{
    const TypeSchema* type = types.Find(name);
    if (type == nullptr)
        throw Error(fmt::format("there is no component or script called {}", name));
    for (const std::string& other : present)
        if (const TypeSchema* rival = types.Find(other);
            rival != nullptr && rival->kind == type->kind && type->kind != ComponentType::Script)
            throw Error(fmt::format("cannot add a {} to '{}', which has a {}; remove that one, or use a child object",
                                    name, objectName, other));
    present.push_back(name);
    for (const protocol::RequirementSchema& requirement : type->requirements)
    {
        if (IsMet(requirement, present))
            continue;
        if (requirement.supply.empty())
            throw Error(fmt::format("{} requires a component such as {}; add one to '{}' first", name,
                                    requirement.choices.empty() ? "its base class" : requirement.choices[0],
                                    objectName));
        PlanAddition(types, requirement.supply, objectName, present, plan);
    }
    plan.push_back(name);
}

} // namespace

void AddComponentByName(SceneSource& scene, ObjectId object, const std::string& type)
{
    const ObjectState state = Require(scene, object);
    std::vector<std::string> present = TypesOn(state);
    std::vector<std::string> plan;
    PlanAddition(scene.GetTypes(), type, state.attributes.Get("name"), present, plan);
    for (const std::string& name : plan)
        scene.AddComponent(object, scene.GetTypes().Create(name));
}

void RemoveUnrequired(SceneSource& scene, const ComponentKey& component)
{
    const std::vector<std::string> before = TypesOn(Require(scene, component.object));
    std::vector<std::string> left = before;
    if (const auto found = std::ranges::find(left, component.type); found != left.end())
        left.erase(found);
    for (const std::string& name : left)
        if (const TypeSchema* type = scene.GetTypes().Find(name))
            for (const protocol::RequirementSchema& requirement : type->requirements)
                if (IsMet(requirement, before) && !IsMet(requirement, left))
                    throw Error(fmt::format("cannot remove the {}, because {} requires it", component.type, name));
    scene.RemoveComponent(component);
}

void ResetComponent(SceneSource& scene, const ComponentKey& component)
{
    const ObjectState state = Require(scene, component.object);
    if (const ComponentState* present = state.Find(component.type, component.ordinal))
        scene.SetFields(component, scene.GetTypes()
                                       .SpellingOf(component.type)
                                       .defaults.ChangesFrom(scene.GetTypes().Complete(present->element)));
}

std::vector<std::string> ScriptsInFile(const TypeCatalog& types, const std::filesystem::path& file)
{
    std::vector<std::string> names;
    for (const TypeSchema& type : types.GetSchema().components)
        if (std::error_code absent; type.kind == ComponentType::Script && equivalent(file, type.file, absent))
            names.push_back(type.name);
    return names;
}

void AttachAsset(SceneSource& scene, ObjectId object, const std::filesystem::path& root,
                 const std::filesystem::path& asset)
{
    const FileKind kind = KindOf(asset);
    if (kind == FileKind::Script)
    {
        const std::vector<std::string> scripts = ScriptsInFile(scene.GetTypes(), root / asset);
        if (scripts.empty())
            throw Error(fmt::format("{} registers no script, or has not compiled yet", asset.string()));
        const auto namesake = std::ranges::find(scripts, asset.stem().string());
        AddComponentByName(scene, object, namesake != scripts.end() ? *namesake : scripts[0]);
        return;
    }

    const ObjectState state = Require(scene, object);
    for (const ComponentState& component : state.components)
        for (const Leaf& leaf : scene.GetTypes().SpellingOf(component.key.type).leaves)
        {
            if (leaf.value->kind != ValueKind::Asset || !Fits(asset, leaf.value->typeName) ||
                leaf.name == "targetTexture")
                continue;
            Element fields{component.element.name, {{leaf.name, asset}}};
            // A model would take the place of the material, so it becomes the mesh.
            if (const std::string model = component.element.Get("model"); leaf.name == "material" && !model.empty())
                fields.attributes.insert(fields.attributes.end(), {{"mesh", model}, {"model", ""}});
            scene.SetFields(component.key, std::move(fields));
            return;
        }
    if (kind != FileKind::Sound)
        throw Error(fmt::format("'{}' has no component that takes {}{}", state.attributes.Get("name"),
                                asset.filename().string(),
                                kind == FileKind::Texture ? "; for a mesh, put it in a material" : ""));
    Element source = scene.GetTypes().Create("AudioSource");
    source.Set("clip", asset);
    scene.AddComponent(object, std::move(source));
}

} // namespace tenon::editor
