#include "WorldState.h"
#include "files/SceneSaver.h"

#include <tenon/scene/Lifetime.h>

namespace tenon
{
namespace
{

detail::SceneSet& Scenes()
{
    return detail::WorldState::Current().scenes;
}

/// Logs why not.
bool RequireLoaded(const Scene* scene, std::string_view action)
{
    const bool isLoaded = std::ranges::count(Scenes().GetLoaded(), scene) != 0;
    if (!isLoaded)
        Log::Error("cannot {} a scene that is not among the loaded ones", action);
    return isLoaded;
}

} // namespace

void SceneManager::LoadScene(std::string_view name, LoadSceneMode mode)
{
    Defer([file = Scenes().FindFile(name), mode] { Scenes().RequestLoad(file, mode); });
}

void SceneManager::UnloadScene(std::string_view name)
{
    if (const Scene* scene = GetScene(name))
        UnloadScene(scene);
    else
        Log::Error("cannot unload the scene '{}': it is not loaded", name);
}

void SceneManager::UnloadScene(const Scene* scene)
{
    if (RequireLoaded(scene, "unload"))
        Defer([scene] { Scenes().RequestUnload(*scene); });
}

bool SceneManager::SaveScene(std::string_view name, Scene* scene)
{
    detail::WorldState& world = detail::WorldState::Current();
    if (world.parallel.Queue([text = std::string(name), scene] { SaveScene(text, scene); }))
        return true;
    if (name.empty())
    {
        Log::Error("SaveScene needs a name for the file");
        return false;
    }
    if (scene == nullptr)
        scene = GetActiveScene();
    return RequireLoaded(scene, "save") && SaveLiveScene(world, *scene, Scenes().FindFile(name));
}

Scene* SceneManager::GetActiveScene()
{
    return &Scenes().At(Scenes().GetActiveIndex());
}

void SceneManager::SetActiveScene(Scene* scene)
{
    if (RequireLoaded(scene, "activate"))
        Defer([scene] { Scenes().SetActive(*scene); });
}

Scene* SceneManager::GetScene(std::string_view name)
{
    const std::filesystem::path path = name;
    const std::string bareName = (path.extension() == ".xml" ? path.stem() : path.filename()).string();
    const auto found = std::ranges::find(Scenes().GetLoaded(), bareName, &Scene::GetName);
    return found != Scenes().GetLoaded().end() ? *found : nullptr;
}

std::vector<Scene*> SceneManager::GetLoadedScenes()
{
    return Scenes().GetLoaded();
}

void SceneManager::DontDestroyOnLoad(GameObject* root)
{
    if (root == nullptr)
        return;
    if (const Transform* parent = root->GetTransform()->GetParent())
        Log::Error("DontDestroyOnLoad is for roots, and '{}' is a child of '{}'", root->GetName(), parent->GetName());
    else if (!detail::Node::Of(root).GetWorld().parallel.Queue([root] { DontDestroyOnLoad(root); }))
        MoveTreeToScene(detail::Node::Of(root), detail::SceneSet::PersistentIndex);
}

} // namespace tenon
