#include "SceneSet.h"

#include "AnimationModule.h"
#include "Paths.h"
#include "WorldState.h"
#include "files/LoadReport.h"
#include "files/SceneLoader.h"
#include "files/SceneSaver.h"

#include <tenon/core/Error.h>

namespace tenon::detail
{
namespace
{

constexpr const char* UntitledScene = "Untitled";

} // namespace

void MoveTreeToScene(Node root, std::uint16_t scene)
{
    if (DataOf(root).scene != scene)
        ForEachInTree(root, [scene](Node node) { DataOf(node).scene = scene; });
}

SceneSet::SceneSet(WorldState& world) : _world(&world)
{
    Add("DontDestroyOnLoad");
    KeepOneSceneActive();
}

Scene& SceneSet::Add(std::string name)
{
    const auto gap = static_cast<std::size_t>(std::find(_scenes.begin(), _scenes.end(), nullptr) - _scenes.begin());
    if (gap > UINT16_MAX)
        throw Error(fmt::format("cannot load '{}': the limit is {} scenes at once", name, UINT16_MAX));
    _scenes.resize(std::max(_scenes.size(), gap + 1));
    _scenes[gap] = std::make_unique<Scene>(Scene::Key{}, *_world, static_cast<std::uint16_t>(gap), std::move(name));
    return *_scenes[gap];
}

void SceneSet::KeepOneSceneActive()
{
    if (_loaded.empty())
        _loaded.push_back(&Add(UntitledScene));
    if (std::ranges::find(_loaded, _active, &Scene::_index) == _loaded.end())
        SetActive(*_loaded.front());
}

std::vector<Node> SceneSet::GetRoots(std::uint16_t scene) const
{
    std::vector<Node> roots;
    _world->objects.ForEach(
        [&](Node node)
        {
            if (!node.Is(HasParent) && DataOf(node).scene == scene)
                roots.push_back(node);
        });
    const auto order = [](Node root) { return DataOf(root).rootOrder; };
    if (!std::ranges::is_sorted(roots, {}, order))
        std::ranges::sort(roots, {}, order);
    return roots;
}

std::vector<Node> SceneSet::GetAllRoots() const
{
    std::vector<Node> roots = GetRoots(PersistentIndex);
    for (const Scene* scene : _loaded)
        std::ranges::copy(GetRoots(scene->_index), std::back_inserter(roots));
    return roots;
}

bool SceneSet::IsRootBefore(Node a, Node b) const
{
    if (DataOf(a).scene == DataOf(b).scene)
        return DataOf(a).rootOrder < DataOf(b).rootOrder;
    const auto place = [this](Node root)
    {
        const std::uint16_t scene = DataOf(root).scene;
        return scene == PersistentIndex ? -1 : std::ranges::find(_loaded, scene, &Scene::_index) - _loaded.begin();
    };
    return place(a) < place(b);
}

std::filesystem::path SceneSet::FindFile(std::string_view name) const
{
    std::filesystem::path file = WithForwardSlashes(name);
    if (!HasExtension(file, ".xml"))
        file += ".xml";
    const std::filesystem::path inScenes = _world->rootFolder / "scenes" / file;
    const bool isInScenes =
        file.has_parent_path() ? *file.begin() != "." && Exists(inScenes) : IsFolder(inScenes.parent_path());
    return (isInScenes ? inScenes : _world->rootFolder / file).lexically_normal();
}

bool SceneSet::Load(const std::filesystem::path& file, LoadSceneMode mode)
{
    Diagnostics diagnostics;
    const std::optional<Document> document = Document::Load(file, MissingIds::Repeatable, diagnostics);
    const bool loaded = document && Load(*document, mode, diagnostics);
    diagnostics.Flush();
    return loaded;
}

bool SceneSet::Load(const Document& document, LoadSceneMode mode, Diagnostics& diagnostics,
                    std::span<const Quat> rotations)
{
    // The new objects are built asleep beside the old ones, so that a bad file costs the running game nothing.
    Scene& scene = Add(std::filesystem::path(document.GetFileName()).stem().string());
    PrefabFiles prefabs(_world->rootFolder);
    std::optional<LoadedObjects> loaded = BuildObjects(*_world, document, prefabs, scene._index, diagnostics);
    if (!loaded)
    {
        Unload({&scene});
        return false;
    }
    for (std::size_t i = 0; i < rotations.size(); ++i)
        loaded->nodes[i].GetTransform()->SetLocalRotation(rotations[i]);
    if (animationModule != nullptr)
    {
        LoadReport report =
            loaded->expansion ? LoadReport(*loaded->expansion, diagnostics) : LoadReport(document, diagnostics);
        animationModule->Inspect(*_world, *loaded, report);
        report.Finish();
    }
    // Before any hook has something to say.
    if (!_world->lifecycle.silent)
        diagnostics.Flush();

    const std::vector<Scene*> replaced = mode == LoadSceneMode::Single ? _loaded : std::vector<Scene*>();
    if (_world->objects.GetCount() > loaded->nodes.size())
        DestroyObjectsOf(replaced);
    _loaded.push_back(&scene);
    Forget(replaced);
    *scene._origin = {document.GetSourceText(), document.GetFileName(), RenameTakenIds(*_world, *loaded),
                      prefabs.GetTexts()};
    _world->lifecycle.SyncTrees(loaded->roots);
    return true;
}

void SceneSet::DestroyObjectsOf(const std::vector<Scene*>& scenes)
{
    // OnDestroy may make new objects in these scenes, and theirs in turn. After a while, none is told any more.
    constexpr int RoundsWithHooks = 16;
    const bool wasSilent = _world->lifecycle.silent;
    for (Scene* scene : scenes)
        scene->_origin->isUnloading = true;
    for (int round = 0;; ++round)
    {
        for (const Scene* scene : scenes)
            for (const Node root : GetRoots(scene->_index))
                _world->destruction.KillTree(root);
        if (!_world->destruction.HasPendingWork())
            break;
        _world->lifecycle.silent |= round == RoundsWithHooks;
        _world->destruction.Finish();
    }
    _world->lifecycle.silent = wasSilent;
}

void SceneSet::Unload(const std::vector<Scene*>& scenes)
{
    DestroyObjectsOf(scenes);
    Forget(scenes);
}

void SceneSet::Forget(const std::vector<Scene*>& scenes)
{
    for (Scene* scene : scenes)
    {
        std::erase(_loaded, scene);
        std::erase_if(_requests, [&](const Request& request) { return request.unload == scene; });
        _scenes[scene->_index].reset();
    }
    KeepOneSceneActive();
}

void SceneSet::RequestLoad(std::filesystem::path file, LoadSceneMode mode)
{
    _requests.push_back({std::move(file), mode, nullptr});
}

void SceneSet::RequestUnload(const Scene& scene)
{
    _requests.push_back({{}, {}, &scene});
}

void SceneSet::ApplyRequests()
{
    // What a new scene's Awake asks for waits a frame, or a scene that loads itself would never be drawn.
    for (std::size_t left = _requests.size(); left > 0 && !_requests.empty(); --left)
    {
        const Request request = std::move(_requests.front());
        _requests.erase(_requests.begin());
        if (request.unload != nullptr)
            Unload({&At(request.unload->_index)});
        else
            Load(request.file, request.mode);
    }
}

void SceneSet::DestroyEverything()
{
    std::vector<Scene*> all = _loaded;
    all.insert(all.begin(), &At(PersistentIndex));
    DestroyObjectsOf(all);
    Forget({all.begin() + 1, all.end()});
    _requests.clear();
}

void SceneSet::TakeSnapshot()
{
    _snapshots.clear();
    for (const Scene* scene : _loaded)
    {
        std::vector<Quat> rotations;
        for (const GameObject* object : scene->GetGameObjects())
            rotations.push_back(object->GetTransform()->GetLocalRotation());
        _snapshots.push_back({scene->_name, WriteSnapshot(*_world, *scene), std::move(rotations), *scene->_origin,
                              scene->_index == _active});
    }
}

void SceneSet::RestoreSnapshot()
{
    LoadSceneMode mode = LoadSceneMode::Single;
    for (Snapshot& snapshot : std::exchange(_snapshots, {}))
    {
        Diagnostics diagnostics;
        const auto text = std::make_shared<const std::string>(std::move(snapshot.text));
        const std::optional<Document> document =
            Document::Parse(text, snapshot.name + ".xml", MissingIds::Repeatable, diagnostics);
        // Missing assets were reported when the scene was first loaded.
        const AssetCheck checkAsset = std::exchange(_world->checkAsset, nullptr);
        if (document && Load(*document, std::exchange(mode, LoadSceneMode::Additive), diagnostics, snapshot.rotations))
        {
            *_loaded.back()->_origin = std::move(snapshot.origin);
            if (snapshot.isActive)
                SetActive(*_loaded.back());
        }
        _world->checkAsset = checkAsset;
        diagnostics.Flush();
    }
}

} // namespace tenon::detail
