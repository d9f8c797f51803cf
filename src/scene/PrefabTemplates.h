#pragma once

#include "WorldState.h"
#include "files/SceneLoader.h"

namespace tenon::detail
{

/// Each prefab that a world's scripts have instantiated, loaded once into a store of its own in which nothing wakes.
class PrefabTemplates
{
public:
    explicit PrefabTemplates(WorldState& world);
    PrefabTemplates(const PrefabTemplates&) = delete;
    PrefabTemplates& operator=(const PrefabTemplates&) = delete;
    ~PrefabTemplates();

    /// A sleeping copy, or nothing if the prefab cannot be used; the first try logs why.
    Node Copy(const AssetHandle& prefab, std::uint16_t scene);

private:
    struct ComponentPlan
    {
        Slot original;
        const ComponentInfo* type;
        /// Only those that the files set: the others are as the constructor leaves them.
        std::vector<const FieldInfo*> fields;
    };

    struct ObjectPlan
    {
        Node original;
        /// Among the objects, and before this one.
        std::uint32_t parent;
        /// In the live world.
        std::uint16_t tag;
        std::vector<ComponentPlan> components;
    };

    struct Plan
    {
        std::vector<ObjectPlan> objects;
        /// Each original slot, sorted, with its place in the order of copying.
        std::vector<std::pair<Slot, std::uint32_t>> places;
    };

    Plan Load(const std::string& path);
    Plan MakePlan(const LoadedObjects& loaded);
    void CopyObjects(const Plan& plan, std::uint16_t scene, std::span<Slot> copies);

    WorldState* _world;
    WorldState _store;
    PrefabFiles _files;
    std::unordered_map<const AssetEntry*, Plan> _plans;
};

} // namespace tenon::detail
