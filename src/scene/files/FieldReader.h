#pragma once

#include "FieldLayout.h"
#include "LoadReport.h"
#include "WorldState.h"
#include "prefabs/Expansion.h"

namespace tenon::detail
{

/// Sets components' fields from their elements. What is absent keeps its default.
class FieldReader
{
public:
    /// Finds what a reference's text names; null, with the reason in `problem`, if nothing.
    using Resolver = std::function<Object*(std::string_view text, std::string& problem)>;

    FieldReader(WorldState& world, LoadReport& report, Resolver resolve, AssetCheck checkAsset);

    const FieldLayout& LayoutOf(const ComponentInfo& type) { return _layouts.OfComponent(type); }

    /// Its `id` and `enabled` too. What one of the `later` layers replaces is not looked for, and so cannot be missed.
    void Read(pugi::xml_node element, const ComponentInfo& type, const FieldLayout& layout, Slot slot,
              std::span<const Expansion::Layer> later = {});
    /// For a component that is as its constructor left it. A built-in's fields mostly spell their defaults, and those
    /// are passed over.
    void ReadNew(pugi::xml_node element, const ComponentInfo& type, const FieldLayout& layout, Slot slot);
    /// For a file whose root element holds one struct, and a `version`.
    void ReadRoot(pugi::xml_node root, const TypeDescription& type, void* owner);

private:
    /// Where a leaf's value is in the file: an attribute's text, or a list's element.
    struct Source
    {
        const char* text = nullptr;
        /// Not an xml_node, whose constructor and test are library calls.
        pugi::xml_node_struct* list = nullptr;
        bool hasFormerName = false;

        bool IsPresent() const { return text != nullptr || list != nullptr; }
    };

    /// The element being read, and how messages name it: "Patrol", or "Patrol.stops[2]".
    struct Context
    {
        pugi::xml_node element;
        std::string_view path;
        /// Zero in a list's item, and in a file's root.
        Slot component = 0;
        std::span<const Expansion::Layer> later{};
        /// For each leaf, a text that need not be read; or empty.
        std::span<const std::string> defaults{};
    };

    void ReadElement(const Context& context, const FieldLayout& layout, void* owner);
    void FindSources(const Context& context, const FieldLayout& layout, std::span<Source> sources);
    void PlaceSource(const Context& context, const FieldLayout& layout, std::span<Source> sources,
                     std::string_view name, Source source);
    bool ReadReserved(const Context& context, std::string_view name, const char* text);
    void ReadLeaf(const Context& context, const Leaf& leaf, const Source& source, void* value);
    void ReadList(const Context& context, const Leaf& leaf, pugi::xml_node element, void* list);
    void ReadReference(const Context& context, const Leaf& leaf, std::string_view text, void* value);
    bool RefuseUnnamedValue(const Context& context, const Leaf& leaf, const char* text);
    void CheckRange(const Context& context, const Leaf& leaf, const char* text, const void* value);
    void CheckAsset(const Context& context, const Leaf& leaf, const AssetHandle& asset);

    WorldState* _world;
    LoadReport* _report;
    Resolver _resolve;
    AssetCheck _checkAsset;
    LayoutCache _layouts;
    /// By the index of a built-in type.
    std::vector<std::vector<std::string>> _defaults;
    /// One for each depth of list, kept so that reading a component allocates nothing.
    std::deque<std::vector<Source>> _sources;
    std::size_t _depth = 0;
    bool _isInScript = false;
    /// By kind, then path; empty for an asset that is fine.
    std::array<std::unordered_map<const AssetEntry*, std::string>, AssetKindNames.size()> _assetProblems;
};

} // namespace tenon::detail
