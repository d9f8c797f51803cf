#pragma once

#include "ObjectReader.h"
#include "SceneXml.h"

namespace tenon
{

/// A scene or prefab file in memory, in the current version whatever it was on disk, and with all that it held.
/// Its ids and hierarchy are sound; what its components and fields mean is for the reader to say.
/// A DocumentEditor changes it. Even its const methods fill caches, so it belongs to one thread at a time.
class Document
{
public:
    /// These note every problem that they can find, and return nothing if one was an error.
    static std::optional<Document> Load(const std::filesystem::path& path, MissingIds missingIds,
                                        Diagnostics& diagnostics);
    static std::optional<Document> Parse(std::shared_ptr<const std::string> text, std::string fileName,
                                         MissingIds missingIds, Diagnostics& diagnostics);
    static std::optional<Document> Read(std::optional<XmlFile> file, MissingIds missingIds, Diagnostics& diagnostics);
    static Document CreateEmpty();

    /// In file order, which is sibling order; a parent may come after its child.
    std::span<const DocumentObject> GetObjects() const { return _objects.GetAll(); }
    /// NoObject if there is none.
    std::uint32_t IndexOf(ObjectId id) const { return _objects.IndexOf(id); }
    /// `object` or `object/component`: an object by id or unique name, a component by id or type name.
    ReferenceTarget Resolve(std::string_view reference) const { return _objects.Resolve(reference); }
    /// The same for text that is most likely no reference: quick to fail, and it does not say why.
    ReferenceTarget TryResolve(std::string_view text) const { return _objects.TryResolve(text); }
    /// The <MergeConflict> elements, in file order.
    std::span<const pugi::xml_node> GetConflicts() const { return _objects.conflicts; }

    /// Whether it may place or override a prefab. If not, it need not be expanded.
    bool MayUsePrefabs() const { return _file.MayUsePrefabs() || IsModified(); }

    /// A node that an upgrade or an edit made reports the nearest original line.
    SourcePlace PlaceOf(pugi::xml_node node) const { return _file.PlaceOf(node); }
    const pugi::xml_document& GetXml() const { return _file.GetXml(); }
    /// The bytes that were loaded, before any upgrade or edit.
    const std::shared_ptr<const std::string>& GetSourceText() const { return _file.GetSource(); }
    const std::string& GetFileName() const { return _file.GetFileName(); }

    /// The canonical text. Under MissingIds::Repeatable, what lacks an id gets a new random one on each call.
    std::string ToText() const;
    /// Throws an Error, and then the old file is whole and the document still counts as modified.
    void Save(const std::filesystem::path& path);
    /// Whether edits make it differ from what was last loaded or saved.
    bool IsModified() const { return _revision != _savedRevision; }

private:
    friend class DocumentEditor;

    explicit Document(XmlFile file) : _file(std::move(file)) {}

    XmlFile _file;
    ObjectTable _objects;
    /// Whether the XML holds every id, and every `parent` as an id.
    bool _storesIds = false;
    /// Names the present state: undoing an edit brings the earlier number back.
    std::uint64_t _revision = 0;
    std::uint64_t _savedRevision = 0;
};

} // namespace tenon
