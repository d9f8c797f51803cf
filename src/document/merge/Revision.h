#pragma once

#include "Document.h"

namespace tenon::merge
{

/// One version of a scene, a prefab or an XML asset. An asset has a root and no objects.
class Revision
{
public:
    /// That of a file that does not exist, which git gives as an empty one.
    Revision() = default;

    /// Nothing after an error.
    static std::optional<Revision> Parse(std::shared_ptr<const std::string> bytes, std::string fileName,
                                         Diagnostics& diagnostics);

    /// Empty if the file does not exist.
    pugi::xml_node GetRoot() const;
    /// At most one of these is not null.
    const Document* GetScene() const { return _scene ? &*_scene : nullptr; }
    const XmlFile* GetAsset() const { return _asset ? &*_asset : nullptr; }

    std::span<const DocumentObject> GetObjects() const;
    /// False for a file with no version, whose ids come from its objects' positions.
    bool HasLastingIds() const { return _hasLastingIds; }
    /// For an override, the instance that it belongs to; else NoObject.
    std::uint32_t InstanceOf(std::uint32_t object) const { return _instances.empty() ? NoObject : _instances[object]; }
    /// NoObject, and no problem, if the text is no reference.
    ReferenceTarget TryResolve(std::string_view text) const;

private:
    void FindInstances(const Document& scene);

    std::optional<Document> _scene;
    std::optional<XmlFile> _asset;
    bool _hasLastingIds = true;
    std::vector<std::uint32_t> _instances;
};

} // namespace tenon::merge
