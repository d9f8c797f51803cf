#pragma once

#include <tenon/scene/GameObject.h>

namespace tenon
{

namespace detail
{
class SceneSet;
struct SceneOrigin;
} // namespace detail

/// A set of objects that load and unload together. A pointer to one is good until it is unloaded.
class Scene
{
    /// Only the engine can make one, and so a Scene.
    struct Key
    {
        explicit Key() = default;
    };

public:
    Scene(Key key, detail::WorldState& world, std::uint16_t index, std::string name);
    Scene(const Scene&) = delete;
    Scene& operator=(const Scene&) = delete;
    ~Scene();

    /// Its file's name, without folder or extension.
    const std::string& GetName() const { return _name; }

    /// These list active and inactive objects alike, in hierarchy order.
    std::vector<GameObject*> GetRootGameObjects() const;
    std::vector<GameObject*> GetGameObjects() const;
    std::vector<GameObject*> GetGameObjects(int layer) const;

    /// Moves an object here with its descendants, as the last root. It keeps its world pose.
    void AddGameObject(GameObject* object);
    /// Destroys one of this scene's objects.
    void RemoveGameObject(GameObject* object);

private:
    friend class detail::SceneSet;

    detail::WorldState* _world;
    std::uint16_t _index;
    std::string _name;
    std::unique_ptr<detail::SceneOrigin> _origin;
};

} // namespace tenon
