#include "SaveBaseline.h"

#include <tenon/core/Error.h>

namespace tenon::detail
{

SaveBaseline::SaveBaseline(const WorldState& live, const SceneOrigin& origin)
    : _prefabs(live.rootFolder, origin.prefabs)
{
    if (!origin.text)
        return;
    // Its warnings were given when it was loaded.
    Diagnostics diagnostics;
    const auto asLoaded = Document::Parse(origin.text, origin.fileName, MissingIds::Repeatable, diagnostics);
    auto withIds = Document::Parse(origin.text, origin.fileName, MissingIds::Random, diagnostics);
    if (!withIds)
        throw Error(diagnostics.ToText());
    document = std::move(*withIds);

    WorldState& state = WorldState::Of(_world.emplace());
    state.layerNames = live.layerNames;
    std::optional<LoadedObjects> loaded =
        BuildObjects(state, document, _prefabs, state.scenes.GetActiveIndex(), diagnostics);
    live.owner.MakeCurrent();
    if (!loaded)
        throw Error(diagnostics.ToText());
    objects = std::move(*loaded);

    const auto expansion = objects.expansion ? Expand(*asLoaded, _prefabs, diagnostics) : std::nullopt;
    std::uint32_t index = 0;
    for (const DocumentObject& object : expansion ? expansion->links : asLoaded->GetObjects())
        _indices.emplace(object.id, index++);
}

} // namespace tenon::detail
