#include "Stage.h"

#include "AssetLibrary.h"
#include "Document.h"

#include <tenon/graphics/ParticleSystem.h>

namespace tenon::host
{

namespace fs = std::filesystem;

Stage::Stage(const Game& game, EngineMode mode) : _world(game.CreateWorld(mode)), _index(GetState()) {}

void Stage::Open(std::string fileName, std::string text)
{
    detail::WorldState& state = GetState();
    Diagnostics diagnostics;
    const std::optional<Document> document = Document::Parse(std::make_shared<const std::string>(std::move(text)),
                                                             std::move(fileName), MissingIds::Repeatable, diagnostics);
    state.prefabs = nullptr;
    // What a script kept from the last scene would take the ids of this one's objects.
    if (document && !state.scenes.GetRoots(detail::SceneSet::PersistentIndex).empty())
        Empty();
    if (document)
        state.scenes.Load(*document, LoadSceneMode::Single, diagnostics);
    diagnostics.Flush();
    _index.NoteNewObjects();
}

void Stage::Empty()
{
    GetState().scenes.DestroyEverything();
}

void Stage::ReloadFiles(std::span<const std::string> paths)
{
    // Assets know their files by way of the world's own spelling of its folder.
    const fs::path& root = GetState().rootFolder;
    const fs::path fullRoot = absolute(root).lexically_normal();
    std::vector<fs::path> files;
    for (const std::string& path : paths)
        files.push_back((root / fs::absolute(path).lexically_normal().lexically_relative(fullRoot)).lexically_normal());
    GetState().prefabs = nullptr;
    detail::AssetLibrary::Of(GetState()).Reload(files);
}

void Stage::Select(std::span<const ObjectId> objects)
{
    constexpr std::size_t MaxPreviewed = 16;
    const std::vector<GameObject*> found = _index.Find(objects);
    _selection.assign(found.begin(), found.end());
    if (IsPlaying())
        return;
    const std::vector<Ref<ParticleSystem>> before = std::exchange(_previewed, {});
    for (const GameObject* object : GetSelection(MaxPreviewed))
        if (ParticleSystem* particles = object->GetParticleSystem())
            _previewed.emplace_back(particles);
    for (const Ref<ParticleSystem>& particles : before)
        if (particles && std::ranges::count(_previewed, particles) == 0)
            particles->Clear();
    for (const Ref<ParticleSystem>& particles : _previewed)
        if (std::ranges::count(before, particles) == 0)
            particles->Restart();
}

std::vector<GameObject*> Stage::GetSelection(std::size_t most) const
{
    std::vector<GameObject*> objects;
    for (const Ref<GameObject>& object : std::span(_selection).first(std::min(most, _selection.size())))
        if (object)
            objects.push_back(object);
    return objects;
}

bool Stage::HasEditScripts() const
{
    for (const detail::ComponentPool* pool : GetState().components.GetPools())
    {
        if (pool->GetType().kind != ComponentType::Script || !pool->GetType().runsInEditMode)
            continue;
        if (!pool->awaitingStart.empty())
            return true;
        for (const detail::ComponentPool::ChunkView& view : pool->GetChunks())
            if (view.chunk->running != detail::LaneMask{})
                return true;
    }
    return false;
}

bool Stage::IsRunning(bool previewed) const
{
    if (IsPlaying())
        return _world->GetMode() == EngineMode::Play && !_world->IsQuitRequested();
    const auto isAlive = [](const Ref<ParticleSystem>& particles)
    {
        return particles && particles->IsActiveAndEnabled() &&
               (particles->IsEmitting() || particles->GetParticleCount() > 0);
    };
    return HasEditScripts() || (previewed && std::ranges::any_of(_previewed, isAlive));
}

void Stage::Tick(double seconds, bool previewed)
{
    const bool runsScripts = IsPlaying() || HasEditScripts();
    // With no script to see it, time all but stands still, or grass would jump at every edit.
    if (!IsPlaying() || !_world->IsQuitRequested())
        _world->Tick(runsScripts ? seconds : 1e-6);
    if (runsScripts)
        _index.NoteNewObjects();
    if (IsPlaying())
        _mixer.Follow(*_world);
    for (const Ref<ParticleSystem>& particles : _previewed)
        if (previewed && particles && particles->IsActiveAndEnabled())
            particles->Simulate(static_cast<float>(std::min(seconds, 0.25)) * particles->GetSimulationSpeed());
}

void Stage::Step()
{
    if (!_world->IsQuitRequested())
        _world->Step(UsualFrameSeconds);
    _index.NoteNewObjects();
}

} // namespace tenon::host
