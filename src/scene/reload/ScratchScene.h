#pragma once

#include "files/SceneLoader.h"

namespace tenon::detail
{

/// What a scene file gives, loaded into a store of its own in which nothing wakes.
class ScratchScene
{
public:
    /// Prefabs that are not among `prefabs` are read from their files.
    ScratchScene(WorldState& live, std::shared_ptr<const std::string> text, const std::string& fileName,
                 PrefabTexts prefabs, Diagnostics& diagnostics);
    ScratchScene(const ScratchScene&) = delete;
    ScratchScene& operator=(const ScratchScene&) = delete;
    ~ScratchScene();

    /// False if the file has an error.
    bool IsLoaded() const { return _isLoaded; }
    /// Parents before their children, and siblings in order.
    const std::vector<Node>& GetObjects() const { return _objects; }
    const PrefabTexts& GetPrefabTexts() const { return _prefabs.GetTexts(); }

private:
    WorldState _store;
    PrefabFiles _prefabs;
    std::vector<Node> _objects;
    bool _isLoaded = false;
};

} // namespace tenon::detail
