#include "Document.h"

#include "Files.h"
#include "Spelling.h"
#include "XmlWriter.h"
#include "upgrade/Upgrade.h"

#include <tenon/core/Error.h>

#include <fmt/core.h>

#include <array>

namespace tenon
{
namespace
{

bool CheckRoot(const XmlFile& file, Diagnostics& diagnostics)
{
    static const std::array<std::string, 2> roots{"Scene", "Prefab"};
    const std::string_view name = file.GetRoot().name();
    if (name == roots[0] || name == roots[1])
        return true;
    diagnostics.Error(file.PlaceOf(file.GetRoot()),
                      fmt::format("the root element is <{}>{}; a scene starts with <Scene version=\"{}\">", name,
                                  DidYouMean(name, roots), SceneFormatVersion));
    return false;
}

/// A slip in `version` would otherwise have the file read as the older dialect.
bool CheckVersionIsAbsent(const XmlFile& file, Diagnostics& diagnostics)
{
    static const std::array<std::string, 1> known{"version"};
    const pugi::xml_node root = file.GetRoot();
    for (const pugi::xml_attribute attribute : root.attributes())
        if (const std::string hint = DidYouMean(attribute.name(), known); !hint.empty())
        {
            diagnostics.Error(file.PlaceOf(root),
                              fmt::format("<{}> has no attribute '{}'{}", root.name(), attribute.name(), hint));
            return false;
        }
    return true;
}

/// For text that is known to be sound.
Document ParseAgain(std::shared_ptr<const std::string> text, std::string fileName)
{
    Diagnostics diagnostics;
    std::optional<Document> document =
        Document::Parse(std::move(text), std::move(fileName), MissingIds::Random, diagnostics);
    if (!document)
        throw Error(diagnostics.ToText());
    return std::move(*document);
}

} // namespace

std::optional<Document> Document::Load(const std::filesystem::path& path, MissingIds missingIds,
                                       Diagnostics& diagnostics)
{
    return Read(XmlFile::Load(path, diagnostics), missingIds, diagnostics);
}

std::optional<Document> Document::Parse(std::shared_ptr<const std::string> text, std::string fileName,
                                        MissingIds missingIds, Diagnostics& diagnostics)
{
    return Read(XmlFile::Parse(std::move(text), std::move(fileName), diagnostics), missingIds, diagnostics);
}

Document Document::CreateEmpty()
{
    return ParseAgain(std::make_shared<const std::string>(fmt::format("<Scene version=\"{}\"/>\n", SceneFormatVersion)),
                      {});
}

std::string Document::ToText() const
{
    // Without stored ids a document cannot be edited, so its source still says all there is.
    if (!_storesIds)
        return WriteXml(ParseAgain(GetSourceText(), GetFileName()).GetXml());
    return WriteXml(GetXml());
}

void Document::Save(const std::filesystem::path& path)
{
    WriteFileAtomically(path, ToText());
    _savedRevision = _revision;
}

std::optional<Document> Document::Read(std::optional<XmlFile> file, MissingIds missingIds, Diagnostics& diagnostics)
{
    if (!file || !CheckRoot(*file, diagnostics))
        return std::nullopt;
    const std::size_t errorsBefore = diagnostics.GetErrorCount();
    const bool isUnversioned = file->GetRoot().attribute("version").empty();
    if (isUnversioned ? !CheckVersionIsAbsent(*file, diagnostics)
                      : !file->CheckVersion(SceneFormatVersion, diagnostics))
        return std::nullopt;
    if (isUnversioned)
        UpgradeUnversioned(*file, diagnostics);

    Document document(std::move(*file));
    document._objects = ReadObjects(document._file, missingIds, diagnostics);
    document._storesIds = isUnversioned || missingIds == MissingIds::Random;
    if (diagnostics.GetErrorCount() != errorsBefore)
        return std::nullopt;
    return document;
}

} // namespace tenon
