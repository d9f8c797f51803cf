#include "Revision.h"

namespace tenon::merge
{

std::optional<Revision> Revision::Parse(std::shared_ptr<const std::string> bytes, std::string fileName,
                                        Diagnostics& diagnostics)
{
    Revision revision;
    if (bytes->empty())
        return revision;
    std::optional<XmlFile> file = XmlFile::Parse(std::move(bytes), std::move(fileName), diagnostics);
    if (!file)
        return std::nullopt;
    if (!IsElement(file->GetRoot(), "Scene") && !IsElement(file->GetRoot(), "Prefab"))
    {
        revision._asset = std::move(file);
        return revision;
    }

    revision._hasLastingIds = !file->GetRoot().attribute("version").empty();
    revision._scene = Document::Read(std::move(file), MissingIds::Repeatable, diagnostics);
    if (!revision._scene)
        return std::nullopt;
    revision.FindInstances(*revision._scene);
    return revision;
}

pugi::xml_node Revision::GetRoot() const
{
    if (_scene)
        return _scene->GetXml().document_element();
    return _asset ? _asset->GetRoot() : pugi::xml_node();
}

std::span<const DocumentObject> Revision::GetObjects() const
{
    return _scene ? _scene->GetObjects() : std::span<const DocumentObject>();
}

ReferenceTarget Revision::TryResolve(std::string_view text) const
{
    return _scene ? _scene->TryResolve(text) : ReferenceTarget();
}

void Revision::FindInstances(const Document& scene)
{
    if (!scene.MayUsePrefabs())
        return;
    for (const DocumentObject& object : scene.GetObjects())
    {
        const pugi::xml_attribute instance = object.element.attribute(prefab_attribute::Instance);
        _instances.push_back(instance.empty() ? NoObject : scene.TryResolve(instance.value()).object);
    }
}

} // namespace tenon::merge
