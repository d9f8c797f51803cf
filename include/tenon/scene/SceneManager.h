#pragma once

#include <tenon/scene/Scene.h>

namespace tenon
{

enum class LoadSceneMode : std::uint8_t
{
    /// Destroys all but the DontDestroyOnLoad objects, and makes the new scene the active one.
    Single,
    /// Destroys nothing, and leaves the active scene as it is.
    Additive
};

/// The current World's scenes. A scene's name is "level2" for scenes/level2.xml, or a path from the project's root.
class SceneManager
{
public:
    /// Takes effect between frames. If the file is bad, its errors are logged and the game goes on.
    static void LoadScene(std::string_view name, LoadSceneMode mode = LoadSceneMode::Single);

    /// Between frames too. Unloading the only scene leaves an empty one.
    static void UnloadScene(std::string_view name);
    static void UnloadScene(const Scene* scene);

    /// Writes a scene, by default the active one, as it is now. What its file held that the game does not know, or
    /// has not changed, is kept as it was. A failure is logged, gives false, and leaves the old file whole.
    static bool SaveScene(std::string_view name, Scene* scene = nullptr);

    /// The one that new objects join. Never null.
    static Scene* GetActiveScene();
    static void SetActiveScene(Scene* scene);
    /// Null unless it is loaded.
    static Scene* GetScene(std::string_view name);
    static std::vector<Scene*> GetLoadedScenes();

    /// Keeps a root and its descendants through Single loads. Anything but a root is refused.
    static void DontDestroyOnLoad(GameObject* root);
};

} // namespace tenon
