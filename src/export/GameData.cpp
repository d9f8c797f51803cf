#include "GameData.h"

#include "AssetFileTools.h"
#include "AssetLocator.h"
#include "CopyFile.h"
#include "ExportLayout.h"
#include "Files.h"
#include "FolderSearch.h"
#include "UserShader.h"
#include "XmlFile.h"
#include "XmlWriter.h"
#include "files/ModelFile.h"
#include "merge/Conflicts.h"

#include <tenon/core/Error.h>

namespace tenon
{
namespace
{

namespace fs = std::filesystem;

class DataWriter
{
public:
    DataWriter(const Game& game, const fs::path& folder)
        : _game(game), _root(game.GetProject().root), _folder(folder), _data(folder / export_layout::Data)
    {
    }

    /// False after an error.
    bool Write(const std::set<fs::path>& files, Progress& progress)
    {
        WriteSettings(files);
        std::size_t count = 0;
        for (const fs::path& file : files)
        {
            progress.Show(fmt::format("[{}/{}] export {}", ++count, files.size(), file.string()));
            WriteFile(file);
            Report();
        }
        for (const fs::path& file : _modelParts)
            remove(_data / file);
        return _isSound;
    }

private:
    void Report()
    {
        _isSound &= !_problems.HasErrors();
        _problems.Flush();
    }

    fs::path SourceOf(const fs::path& file) const { return (_root / file).lexically_normal(); }

    void WriteSettings(const std::set<fs::path>& files)
    {
        const Project& project = _game.GetProject();
        if (!files.contains(project.startScene))
            _problems.Error({SourceOf(ProjectFileName).string()},
                            fmt::format("startScene: '{}' is missing", project.startScene.string()));
        if (const std::optional<XmlFile> xml = XmlFile::Load(SourceOf(ProjectFileName), _problems))
        {
            // It may have come from the folder's name.
            xml->GetRoot().remove_attribute("name");
            xml->GetRoot().append_attribute("name") = project.name.c_str();
            create_directories(_data);
            WriteFileAtomically(_data / ProjectFileName, WriteXml(xml->GetXml()));
        }
        Report();
    }

    void WriteFile(const fs::path& file)
    {
        const fs::path source = SourceOf(file);
        const detail::AssetKind kind = detail::KindOfFile(file);
        if (kind == detail::AssetKind::Model)
            return WriteModel(file);
        if (kind == detail::AssetKind::Shader)
            CompileUserShader(source, _folder / export_layout::Shaders, _problems);
        else if (detail::IsXmlAsset(file))
            _isSound &= detail::CheckAssetFile(*_game.CreateSilentWorld(), source);
        else if (LooksLikeScene(source))
            _isSound &= _game.CreateSilentWorld()->OpenScene(source.string());
        if (detail::IsXmlAsset(file) || LooksLikeScene(source))
            RefuseConflicts(source, _problems);
        CopyFile(source, _data / file);
    }

    void WriteModel(const fs::path& file)
    {
        std::optional<ImportedModel> model;
        try
        {
            model = ReadModel(SourceOf(file), ImportCache(_root));
        }
        catch (const Error& cause)
        {
            return _problems.Error({SourceOf(file).string()}, fmt::format("cannot import it: {}", cause.what()));
        }
        for (const std::string& warning : model->warnings)
            _problems.Warn({SourceOf(file).string()}, warning);
        for (const ImportInput& input : model->inputs)
            if (const std::optional<fs::path> part = FindBeside(file, input.path);
                part && IsInside(*part) &&
                (detail::ExtensionOf(*part) == ".bin" || detail::ExtensionOf(*part) == ".mtl"))
                _modelParts.insert(*part);
        for (const ImportedMaterial& material : model->materials)
            for (const ImportedTexture* texture : {&material.baseColor, &material.metallicRoughness, &material.normal,
                                                   &material.occlusion, &material.emissive, &material.height})
                RequireInside(file, *texture);
        create_directories((_data / file).parent_path());
        WriteFileAtomically(_data / file, ToExportedModel(std::move(*model)));
    }

    void RequireInside(const fs::path& model, const ImportedTexture& texture)
    {
        if (const std::optional<fs::path> picture =
                texture.isEmbedded ? std::nullopt : FindBeside(model, texture.source);
            picture && !IsInside(*picture))
            _problems.Error({SourceOf(model).string()}, DescribeOutsider(*picture));
    }

    /// A file that a model names, from the project's folder.
    std::optional<fs::path> FindBeside(const fs::path& model, const std::string& name) const
    {
        const std::optional<fs::path> found = FindForeignFile(SourceOf(model).parent_path(), name);
        return found ? std::optional((model.parent_path() / *found).lexically_normal()) : std::nullopt;
    }

    const Game& _game;
    fs::path _root;
    fs::path _folder;
    fs::path _data;
    /// Files that only the importer reads.
    std::set<fs::path> _modelParts;
    Diagnostics _problems;
    bool _isSound = true;
};

} // namespace

GameFiles WriteGameData(const Game& game, const fs::path& folder, Progress& progress)
{
    GameFiles files = FindGameFiles(game.GetProject().root);
    if (!DataWriter(game, folder).Write(files.data, progress))
        throw AlreadyReported();
    return files;
}

} // namespace tenon
