#pragma once

#include "WorldState.h"
#include "prefabs/PrefabFiles.h"

namespace tenon::detail
{

struct LoadedComponent
{
    pugi::xml_node element;
    Slot slot = 0;
    /// If it was loaded from an expansion; `element` is then the first.
    const Expansion::Layers* layers = nullptr;
};

struct LoadedObjects
{
    /// Null if the document has no prefabs.
    std::unique_ptr<Expansion> expansion;
    /// In the order of the expansion, or else of the document.
    std::vector<Node> nodes;
    /// What each was made from, for as long as that document or expansion lasts.
    std::span<const DocumentObject> objects;
    std::vector<Node> roots;
    /// Object by object; an element that is only kept is not among them.
    std::vector<LoadedComponent> components;
    /// For each object, and one more: where its components begin.
    std::vector<std::uint32_t> firstComponents;

    std::span<const LoadedComponent> ComponentsOf(std::size_t object) const
    {
        return {components.data() + firstComponents[object], components.data() + firstComponents[object + 1]};
    }
};

/// Finds what a reference names, if that is not in the document; null if nothing.
using OutsideFinder = std::function<Object*(std::string_view reference, std::string& problem)>;

/// Makes a document's objects in a scene, inactive, with every field and reference set and no hook called.
/// After an error it returns nothing, and what it made is for the caller to destroy.
std::optional<LoadedObjects> BuildObjects(WorldState& world, const Document& document, PrefabFiles& prefabs,
                                          std::uint16_t scene, Diagnostics& diagnostics,
                                          const OutsideFinder& findOutside = {});
/// The same from an expansion, which the result points into and does not hold.
std::optional<LoadedObjects> BuildObjects(WorldState& world, const Expansion& expansion, std::uint16_t scene,
                                          Diagnostics& diagnostics, const OutsideFinder& findOutside = {});

/// Gives a new id to each loaded object whose own is in use in another scene. Returns them, each with its old one.
IdMap RenameTakenIds(WorldState& world, const LoadedObjects& loaded);

} // namespace tenon::detail
