#pragma once

#include "Document.h"

namespace tenon
{

class PrefabFile;
class PrefabFiles;

/// A document with its prefab instances filled in. Nothing is merged: an object or component is a list of elements from
/// several files, to be read one over another, and each element's references count in its own file.
struct Expansion
{
    /// The document's own.
    static constexpr std::uint32_t OwnScope = 0;

    struct Layer
    {
        pugi::xml_node element;
        std::uint32_t scope;
    };

    /// The innermost prefab's first.
    using Layers = std::vector<Layer>;

    struct Object
    {
        Layers layers;
        std::vector<Layers> components;
        /// For one that comes from a prefab: the instance's root, which may be itself, and where it is in that prefab.
        std::uint32_t instance = NoObject;
        const PrefabFile* prefab = nullptr;
        std::uint32_t source = NoObject;
        /// The document's element that overrides it, if any. An instance's own element does not count.
        pugi::xml_node overrides{};
    };

    /// One use of one file.
    struct Scope
    {
        const Document* document;
        /// For each of its objects, the one that it stands for here, or NoObject.
        std::vector<std::uint32_t> objects;
    };

    /// Each object's id, parent and outermost element.
    std::vector<DocumentObject> links;
    std::vector<Object> objects;
    std::vector<Scope> scopes;

    /// Of a node in any of the files.
    SourcePlace PlaceOf(pugi::xml_node node) const;
    std::string_view NameOf(std::uint32_t object) const;
};

/// It points into the document and the files. Returns nothing after an error.
std::optional<Expansion> Expand(const Document& document, PrefabFiles& files, Diagnostics& diagnostics);

} // namespace tenon
