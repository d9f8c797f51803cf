#include "GameFiles.h"

#include "AssetFileTools.h"
#include "AssetLocator.h"
#include "ExportLayout.h"
#include "Files.h"
#include "FolderSearch.h"
#include "Game.h"
#include "OwnLibraries.h"
#include "Paths.h"
#include "TextEncoding.h"
#include "XmlFile.h"
#include "XmlWriter.h"

#include <algorithm>

namespace tenon
{
namespace
{

namespace fs = std::filesystem;

constexpr std::uintmax_t MaxTextBytes = std::uintmax_t{64} << 20U;

bool StartsIn(const fs::path& path, std::initializer_list<const char*> folders)
{
    return !path.empty() && std::ranges::find(folders, *path.begin()) != folders.end();
}

bool IsAmongData(const fs::path& path)
{
    return StartsIn(path, {"scenes", "assets"});
}

bool IsAmongCode(const fs::path& path)
{
    return StartsIn(path, {"scripts", "tests", LibrariesFolderName});
}

bool IsNotice(const fs::path& file)
{
    const std::string name = ToLowerCase(file.filename().string());
    const std::string extension = detail::ExtensionOf(file);
    return (extension.empty() || extension == ".txt" || extension == ".md") &&
           std::ranges::any_of(std::array{"license", "licence", "copying", "notice"},
                               [&](const char* start) { return name.starts_with(start); });
}

bool IsLoadable(const fs::path& file)
{
    return detail::KindOfFile(file) != detail::AssetKind::Other || LooksLikeScene(file);
}

class FileFinder
{
public:
    explicit FileFinder(fs::path root) : _root(std::move(root)), _locator(_root) {}

    GameFiles Find()
    {
        Search({});
        const bool failed = _problems.HasErrors();
        _problems.Flush();
        if (failed)
            throw AlreadyReported();
        return std::move(_files);
    }

private:
    /// Another project, an export or a build, which happens to lie in this project's folder.
    bool IsForeign(const fs::path& folder) const
    {
        const fs::path full = _root / folder;
        return !IsAmongData(folder) &&
               (export_layout::IsExport(full) || Exists(full / ProjectFileName) || Exists(full / "CMakeCache.txt"));
    }

    void Search(const fs::path& folder)
    {
        // Links are followed, but not in circles.
        const auto [ancestor, isNew] = _ancestors.insert(canonical(_root / folder));
        if (!isNew)
            return;
        for (const fs::directory_entry& entry : fs::directory_iterator(_root / folder))
        {
            const fs::path path = folder / entry.path().filename();
            if (path.filename().string().starts_with('.'))
                continue;
            if (IsFolder(entry.path()) && !IsForeign(path))
                Search(path);
            else if (IsFile(entry.path()))
                Consider(path);
        }
        _ancestors.erase(ancestor);
    }

    void Consider(const fs::path& file)
    {
        if (IsNotice(file))
            _files.notices.insert(file);
        if (StartsIn(file, {"scripts"}))
            ReadPlainText(file);
        else if (IsAmongData(file) || (!IsAmongCode(file) && IsLoadable(_root / file)))
            Take(file);
    }

    void Take(const fs::path& file)
    {
        if (!_files.data.insert(file).second)
            return;
        // Its own faults are reported when it is loaded.
        Diagnostics ignored;
        if (!detail::IsXmlAsset(file) && !LooksLikeScene(_root / file))
            ReadPlainText(file);
        else if (const std::optional<XmlFile> xml = XmlFile::Load((_root / file).lexically_normal(), ignored))
        {
            NoteText(WriteXml(xml->GetXml()));
            for (const pugi::xpath_node found : xml->GetXml().select_nodes("//@*[contains(., '.')]"))
                Follow(*xml, found.parent(), found.attribute().value());
        }
    }

    void Follow(const XmlFile& xml, pugi::xml_node element, std::string_view value)
    {
        // Nearly all are numbers.
        if (value.find_first_of("/\\") == std::string_view::npos)
            return;
        const fs::path file = _locator.Locate(detail::AssetKind::Other, std::string(value)).file;
        if (!IsFile(_root / file) || !IsLoadable(_root / file))
            return;
        if (IsInside(file))
            Take(file);
        else
            _problems.Error(xml.PlaceOf(element), DescribeOutsider(file));
    }

    void ReadPlainText(const fs::path& file)
    {
        if (detail::KindOfFile(file) != detail::AssetKind::Other || file_size(_root / file) > MaxTextBytes)
            return;
        if (const std::string text = ReadFile(_root / file); FindInvalidUtf8(text) == std::string::npos)
            NoteText(text);
    }

    void NoteText(std::string_view text)
    {
        std::ranges::copy_if(text, std::back_inserter(_files.foreignText),
                             [](unsigned char byte) { return byte > 127; });
    }

    fs::path _root;
    detail::AssetLocator _locator;
    std::set<fs::path> _ancestors;
    GameFiles _files;
    Diagnostics _problems;
};

} // namespace

GameFiles FindGameFiles(const fs::path& root)
{
    return FileFinder(root).Find();
}

bool IsInside(const fs::path& path)
{
    return !path.empty() && path.is_relative() && *path.begin() != "..";
}

bool IsInProjectsOwnFolder(const fs::path& path)
{
    return IsAmongData(path) || IsAmongCode(path);
}

std::string DescribeOutsider(const fs::path& file)
{
    return fmt::format("an exported game would not find '{}'; put it, or a link to it, under assets/, and name it from "
                       "the project's folder",
                       file.string());
}

} // namespace tenon
