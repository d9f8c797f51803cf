#pragma once

#include "files/SceneOrigin.h"

#include <tenon/scene/SceneManager.h>

#include <filesystem>
#include <span>

namespace tenon
{

class Diagnostics;
class Document;

namespace detail
{

/// A world's scenes: which are loaded, which is active, and what is to change between frames.
class SceneSet
{
public:
    /// Holds the DontDestroyOnLoad objects.
    static constexpr std::uint16_t PersistentIndex = 0;

    explicit SceneSet(WorldState& world);

    Scene& At(std::uint16_t index) const { return *_scenes[index]; }
    static std::uint16_t IndexOf(const Scene& scene) { return scene._index; }
    static SceneOrigin& OriginOf(const Scene& scene) { return *scene._origin; }

    /// In the order loaded, without the persistent one.
    const std::vector<Scene*>& GetLoaded() const { return _loaded; }
    std::uint16_t GetActiveIndex() const { return _active; }
    void SetActive(const Scene& scene) { _active = scene._index; }

    /// In order, less the destroyed.
    std::vector<Node> GetRoots(std::uint16_t scene) const;
    /// Scene by scene, the persistent one first.
    std::vector<Node> GetAllRoots() const;
    bool IsRootBefore(Node a, Node b) const;

    /// The file that a scene's name stands for.
    std::filesystem::path FindFile(std::string_view name) const;

    /// At once, between frames. On an error nothing changes. The first form logs the problems.
    bool Load(const std::filesystem::path& file, LoadSceneMode mode);
    /// `rotations`, if given, replace the objects' own, in file order.
    bool Load(const Document& document, LoadSceneMode mode, Diagnostics& diagnostics,
              std::span<const Quat> rotations = {});

    void RequestLoad(std::filesystem::path file, LoadSceneMode mode);
    void RequestUnload(const Scene& scene);
    void ApplyRequests();

    /// Leaves one empty scene.
    void DestroyEverything();
    void TakeSnapshot();
    /// After DestroyEverything.
    void RestoreSnapshot();

private:
    struct Request
    {
        std::filesystem::path file;
        LoadSceneMode mode = LoadSceneMode::Single;
        /// If set, the request is to unload it.
        const Scene* unload = nullptr;
    };

    struct Snapshot
    {
        std::string name;
        std::string text;
        /// The text's Euler angles do not bring back a rotation's last bits.
        std::vector<Quat> rotations;
        SceneOrigin origin;
        bool isActive = false;
    };

    Scene& Add(std::string name);
    void Unload(const std::vector<Scene*>& scenes);
    void DestroyObjectsOf(const std::vector<Scene*>& scenes);
    /// They are empty.
    void Forget(const std::vector<Scene*>& scenes);
    void KeepOneSceneActive();

    WorldState* _world;
    /// By index; an unloaded scene leaves a gap.
    std::vector<std::unique_ptr<Scene>> _scenes;
    std::vector<Scene*> _loaded;
    std::uint16_t _active = 0;
    std::vector<Request> _requests;
    std::vector<Snapshot> _snapshots;
};

void MoveTreeToScene(Node root, std::uint16_t scene);

} // namespace detail
} // namespace tenon
