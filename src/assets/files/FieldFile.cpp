#include "FieldFile.h"

#include "Spelling.h"
#include "files/FieldReader.h"

#include <tenon/core/Error.h>

namespace tenon::detail
{

bool FieldFile::Read(const XmlFile& file, void* fields, const AssetCheck& checkAsset, Diagnostics& diagnostics) const
{
    const pugi::xml_node root = file.GetRoot();
    if (!IsElement(root, rootName))
    {
        diagnostics.Error(file.PlaceOf(root),
                          fmt::format(R"(the root element is <{}>{}; write <{} version="{}">)", root.name(),
                                      DidYouMean(root.name(), std::array{std::string(rootName)}), rootName, version));
        return false;
    }
    if (!file.CheckVersion(version, diagnostics))
        return false;
    LoadReport report(file, diagnostics);
    FieldReader(WorldState::Current(), report, nullptr, checkAsset).ReadRoot(root, describe(), fields);
    return report.Finish();
}

void FieldFile::Load(const std::filesystem::path& path, void* fields, const AssetCheck& checkAsset) const
{
    // A file that is refused gets one warning, so what it names is looked at only once it is known to be sound.
    Diagnostics trial;
    const std::optional<XmlFile> file = XmlFile::Load(path, trial);
    if (!file || !Read(*file, fields, nullptr, trial))
    {
        const Diagnostic& first = *std::ranges::find(trial.GetAll(), LogLevel::Error, &Diagnostic::level);
        throw Error(first.place.line > 0 ? fmt::format("{}:{}: {}", first.place.file, first.place.line, first.message)
                                         : first.message);
    }
    Diagnostics warnings;
    Read(*file, fields, checkAsset, warnings);
    warnings.Flush();
}

} // namespace tenon::detail
