#pragma once

#include "SceneLoader.h"

namespace tenon::detail
{

/// A scene's file as it stands, and the objects that it gives: what the live ones are compared with.
class SaveBaseline
{
public:
    /// Throws if the file no longer loads.
    SaveBaseline(const WorldState& live, const SceneOrigin& origin);

    /// By the id that it was given on loading, which for a typed file is not the one that it is saved under.
    std::uint32_t IndexOf(ObjectId id) const
    {
        const auto found = _indices.find(id);
        return found != _indices.end() ? found->second : NoObject;
    }

    /// Its XML is changed in place to become the new file.
    Document document = Document::CreateEmpty();
    LoadedObjects objects;

private:
    PrefabFiles _prefabs;
    std::unordered_map<ObjectId, std::uint32_t> _indices;
    std::optional<World> _world;
};

} // namespace tenon::detail
