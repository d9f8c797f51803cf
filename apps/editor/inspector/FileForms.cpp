#include "FileForms.h"

#include "Files.h"
#include "ProjectSettings.h"
#include "Spelling.h"
#include "XmlWriter.h"
#include "files/AssetFiles.h"

#include <tenon/core/Error.h>

namespace tenon::editor
{
namespace
{

namespace fs = std::filesystem;

Element ReadRoot(const fs::path& file)
{
    return Element::Parse(ReadFile(file), file.string());
}

/// Keeps whatever is outside the root element.
void WriteRoot(Workspace& workspace, const fs::path& file, const Element& root)
{
    Diagnostics diagnostics;
    const std::optional<XmlFile> old = XmlFile::Load(workspace.GetRoot() / file, diagnostics);
    if (!old)
        throw Error(diagnostics.ToText());
    pugi::xml_document xml;
    for (const pugi::xml_node node : old->GetXml().children())
        node == old->GetRoot() ? root.AppendTo(xml.root()) : xml.append_copy(node);
    if (std::string text = WriteXml(xml); text != *old->GetSource())
        workspace.WriteFile(file, std::move(text));
}

/// A material, or a .texture file.
class AssetForm : public FileForm
{
public:
    AssetForm(Session& session, const std::string& rootName, fs::path file)
        : FileForm(session, session.GetTypes(), rootName), _file(std::move(file))
    {
    }

    void Read() override
    {
        Element root = ReadRoot(session->GetRoot() / _file);
        if (root.name != type || Trim(root.Get("version")) != "1")
            throw Error(fmt::format("{} is not a <{}> of version 1", _file.string(), type));
        elements = {types->Complete(root)};
    }

    void Apply(const std::string& label, std::vector<Element> changed, Gesture gesture) override
    {
        const auto write = [&](Workspace& workspace)
        {
            Element root = ReadRoot(workspace.GetRoot() / _file);
            root.Overlay(changed.at(0).ChangesFrom(elements.at(0)));
            WriteRoot(workspace, _file, root);
        };
        if (session->EditFiles(label, write, gesture))
            elements = std::move(changed);
    }

private:
    fs::path _file;
};

class ProjectForm : public FileForm
{
public:
    explicit ProjectForm(Session& session) : FileForm(session, GetSettingsTypes(), "Project") {}

    void Read() override { elements = {ToSettings(ReadRoot(session->GetRoot() / ProjectFileName))}; }

    void Apply(const std::string& label, std::vector<Element> changed, Gesture gesture) override
    {
        const auto write = [&](Workspace& workspace)
        {
            Element root = ReadRoot(workspace.GetRoot() / ProjectFileName);
            ApplySettings(root, changed.at(0).ChangesFrom(elements.at(0)));
            WriteRoot(workspace, ProjectFileName, root);
            if (Diagnostics diagnostics; !Project::Load(workspace.GetRoot(), diagnostics))
                throw Error(std::string(Trim(diagnostics.ToText())));
        };
        if (session->EditFiles(label, write, gesture))
            elements = std::move(changed);
    }

    void PrepareItem(const Element& owner, std::string_view list, Element& item) const override
    {
        PrepareSetting(owner, list, item);
    }
    bool CanSuggest(std::string_view list, std::string_view /*field*/) const override
    {
        return list == "ignoredCollisions";
    }

    std::vector<std::string> Suggest(std::string_view /*list*/, std::string_view /*field*/) const override
    {
        std::vector<std::string> names(session->GetProject().layerNames.begin(),
                                       session->GetProject().layerNames.end());
        std::erase(names, "");
        return names;
    }
};

} // namespace

std::unique_ptr<FileForm> FileForm::For(Session& session, const fs::path& file)
{
    if (file == ProjectFileName)
        return std::make_unique<ProjectForm>(session);
    const std::string type = KindOf(file) == FileKind::Material ? "Material"
                             : file.extension() == ".texture"   ? "Texture"
                                                                : "";
    return session.GetTypes().Find(type) != nullptr ? std::make_unique<AssetForm>(session, type, file) : nullptr;
}

} // namespace tenon::editor
