#include "AssetFileTools.h"

#include "AssetLibrary.h"
#include "XmlWriter.h"
#include "files/MaterialFile.h"
#include "files/TextureFile.h"
#include "kinds/Loaders.h"

#include <tenon/assets/Material.h>

namespace tenon::detail
{
namespace
{

namespace fs = std::filesystem;

/// Nothing after an error.
std::optional<XmlFile> ReadXmlAsset(const fs::path& path, const AssetCheck& checkAsset, Diagnostics& diagnostics)
{
    std::optional<XmlFile> file = XmlFile::Load(path, diagnostics);
    MaterialFields material;
    TextureFields texture;
    const bool isSound =
        file && (KindOfFile(path) == AssetKind::Material ? MaterialFile.Read(*file, &material, checkAsset, diagnostics)
                                                         : TextureFile.Read(*file, &texture, nullptr, diagnostics));
    return isSound ? std::move(file) : std::nullopt;
}

void CheckByLoading(AssetLibrary& library, const fs::path& file, Diagnostics& diagnostics)
{
    try
    {
        const fs::path inProject = proximate(file.parent_path() / ".", library.GetWorld().rootFolder) / file.filename();
        LoadDependencies(library.Require(KindOfFile(file), inProject.generic_string()));
    }
    catch (const AssetProblem& problem)
    {
        diagnostics.Error({file.string()}, problem.what());
    }
}

} // namespace

bool IsXmlAsset(const fs::path& file)
{
    return KindOfFile(file) == AssetKind::Material || ExtensionOf(file) == ".texture";
}

bool CheckAssetFile(World& world, const fs::path& file)
{
    AssetLibrary& library = AssetLibrary::Of(WorldState::Of(world));
    Diagnostics diagnostics;
    // Loading stops at the first error, where reading finds them all.
    if (KindOfFile(file) == AssetKind::Material)
        ReadXmlAsset(file, library.GetThoroughCheck(), diagnostics);
    else if (Diagnostics reading; IsXmlAsset(file) && !ReadXmlAsset(file, nullptr, reading))
        diagnostics = std::move(reading);
    else
        CheckByLoading(library, file, diagnostics);
    library.Report(diagnostics);
    return !library.HasReportedErrors();
}

std::optional<std::string> FormatXmlAsset(const fs::path& file, Diagnostics& diagnostics)
{
    const std::optional<XmlFile> xml = ReadXmlAsset(file, nullptr, diagnostics);
    return xml ? std::optional(WriteXml(xml->GetXml())) : std::nullopt;
}

} // namespace tenon::detail
