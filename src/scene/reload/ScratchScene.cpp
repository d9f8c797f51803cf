#include "ScratchScene.h"

namespace tenon::detail
{

ScratchScene::ScratchScene(WorldState& live, std::shared_ptr<const std::string> text, const std::string& fileName,
                           PrefabTexts prefabs, Diagnostics& diagnostics)
    : _store(live.owner, EngineMode::Edit, live.rootFolder), _prefabs(live.rootFolder, std::move(prefabs))
{
    _store.lifecycle.silent = true;
    _store.layerNames = live.layerNames;
    const std::optional<Document> document =
        Document::Parse(std::move(text), fileName, MissingIds::Repeatable, diagnostics);
    const std::optional<LoadedObjects> loaded =
        document ? BuildObjects(_store, *document, _prefabs, _store.scenes.GetActiveIndex(), diagnostics)
                 : std::nullopt;
    _isLoaded = loaded.has_value();
    if (loaded)
        for (const Node root : loaded->roots)
            ForEachInTree(root, [this](Node node) { _objects.push_back(node); });
}

ScratchScene::~ScratchScene()
{
    _store.scenes.DestroyEverything();
}

} // namespace tenon::detail
