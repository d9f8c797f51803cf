#include "PrefabTemplates.h"

#include "FieldCopier.h"
#include "FieldLayout.h"
#include "Pose.h"

namespace tenon::detail
{
namespace
{

std::vector<const FieldInfo*> FieldsSetBy(const Expansion::Layers& layers, const ComponentInfo& type)
{
    const auto isSet = [&](const std::string& name)
    {
        const auto sets = [&](const Expansion::Layer& layer)
        { return layer.element.attribute(name.c_str()) || layer.element.child(name.c_str()); };
        return std::ranges::any_of(layers, sets);
    };
    const FieldLayout layout = FieldLayout::OfComponent(type);
    std::vector<const FieldInfo*> fields;
    for (const LeafGroup& group : layout.groups)
        if (std::ranges::any_of(layout.LeavesOf(group), [&](const Leaf& leaf)
                                { return isSet(leaf.name) || std::ranges::any_of(leaf.formerNames, isSet); }))
            fields.push_back(group.field);
    return fields;
}

} // namespace

PrefabTemplates::PrefabTemplates(WorldState& world)
    : _world(&world), _store(world.owner, EngineMode::Edit, world.rootFolder), _files(world.rootFolder)
{
    _store.lifecycle.silent = true;
}

PrefabTemplates::~PrefabTemplates()
{
    _store.scenes.DestroyEverything();
}

Node PrefabTemplates::Copy(const AssetHandle& prefab, std::uint16_t scene)
{
    auto known = _plans.find(prefab.GetEntry());
    if (known == _plans.end())
        known = _plans.emplace(prefab.GetEntry(), Load(prefab.GetPath())).first;
    const Plan& plan = known->second;
    if (plan.objects.empty())
        return {};

    std::array<Slot, 64> few{};
    std::vector<Slot> many(plan.places.size() > few.size() ? plan.places.size() : 0);
    const std::span<Slot> copies = many.empty() ? std::span<Slot>(few) : many;
    const auto copyOf = [&](Slot original)
    {
        return copies[std::ranges::lower_bound(plan.places, original, {}, &std::pair<Slot, std::uint32_t>::first)
                          ->second];
    };
    try
    {
        CopyObjects(plan, scene, copies);
        const FieldCopier copier(copyOf);
        std::size_t place = plan.objects.size();
        for (const ObjectPlan& object : plan.objects)
            for (const ComponentPlan& component : object.components)
            {
                const std::ptrdiff_t offset = component.type->componentOffset;
                std::byte* from = reinterpret_cast<std::byte*>(ComponentAt(component.original)) - offset;
                std::byte* to = reinterpret_cast<std::byte*>(ComponentAt(copies[place++])) - offset;
                for (const FieldInfo* field : component.fields)
                    copier.Copy(*field, from, to);
            }
    }
    catch (...)
    {
        if (copies[0] != 0)
            _world->destruction.KillTree(Node::At(copies[0]));
        throw;
    }
    return Node::At(copies[0]);
}

void PrefabTemplates::CopyObjects(const Plan& plan, std::uint16_t scene, std::span<Slot> copies)
{
    std::size_t place = plan.objects.size();
    for (std::size_t index = 0; index < plan.objects.size(); ++index)
    {
        const ObjectPlan& object = plan.objects[index];
        const Node copy = _world->objects.CreateCopy(object.original, scene);
        copies[index] = copy.GetSlot();
        DataOf(copy).tag = object.tag;
        if (object.parent != NoObject)
            _world->hierarchy.Link(copy, Node::At(copies[object.parent]));
        for (const ComponentPlan& component : object.components)
        {
            const Slot slot = copies[place++] = _world->components.Attach(copy, *component.type);
            SlotState(slot).Set(Enabled, SlotState(component.original).Is(Enabled));
        }
    }
}

PrefabTemplates::Plan PrefabTemplates::Load(const std::string& path)
{
    _store.layerNames = _world->layerNames;
    _store.checkAsset = _world->checkAsset;
    Diagnostics diagnostics;
    const PrefabFile* file = _files.Find(path, {}, diagnostics);
    const std::optional<LoadedObjects> loaded =
        file != nullptr ? BuildObjects(_store, file->GetContents(), _store.scenes.GetActiveIndex(), diagnostics)
                        : std::nullopt;
    if (const auto text = _files.GetTexts().find(path); text != _files.GetTexts().end() && !text->second)
        Log::Error("cannot instantiate the prefab '{}': it is missing", path);
    else
        diagnostics.Flush();
    return loaded ? MakePlan(*loaded) : Plan{};
}

PrefabTemplates::Plan PrefabTemplates::MakePlan(const LoadedObjects& loaded)
{
    std::unordered_map<Slot, const Expansion::Layers*> layers;
    for (const LoadedComponent& component : loaded.components)
        layers[component.slot] = component.layers;

    Plan plan;
    std::unordered_map<Slot, std::uint32_t> places{{0, NoObject}};
    const auto addObject = [&](Node node)
    {
        places[node.GetSlot()] = static_cast<std::uint32_t>(plan.objects.size());
        plan.objects.push_back(
            {node, places[node.GetLinks().parent], _world->tags.NumberOf(_store.tags.NameOf(DataOf(node).tag)), {}});
    };
    ForEachInTree(loaded.roots[0], addObject);
    places.erase(0);
    for (ObjectPlan& object : plan.objects)
        for (const Slot slot : ComponentChain(object.original))
        {
            places.emplace(slot, static_cast<std::uint32_t>(places.size()));
            // One that another required is in no file.
            object.components.push_back(
                {slot, &TypeAt(slot),
                 layers[slot] != nullptr ? FieldsSetBy(*layers[slot], TypeAt(slot)) : std::vector<const FieldInfo*>()});
        }
    plan.places.assign(places.begin(), places.end());
    std::ranges::sort(plan.places);
    return plan;
}

} // namespace tenon::detail
