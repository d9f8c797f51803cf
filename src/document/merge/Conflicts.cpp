#include "Conflicts.h"

#include "XmlFile.h"

#include <fmt/core.h>

namespace tenon
{

std::string DescribeConflict(pugi::xml_node conflict)
{
    return fmt::format("{}: ours {}; theirs {}", conflict.attribute("about").value(),
                       conflict.child("Ours").attribute("did").value(),
                       conflict.child("Theirs").attribute("did").value());
}

std::string WarnOfConflict(pugi::xml_node conflict)
{
    return "merge conflict: " + DescribeConflict(conflict);
}

void RefuseConflicts(const std::filesystem::path& file, Diagnostics& diagnostics)
{
    Diagnostics reading;
    const std::optional<XmlFile> xml = XmlFile::Load(file, reading);
    if (!xml)
        return;
    const auto conflicts = xml->GetRoot().children(ConflictElement);
    if (const std::ptrdiff_t count = std::distance(conflicts.begin(), conflicts.end()); count > 0)
        diagnostics.Error({file.string()},
                          fmt::format("{} merge {} unresolved; choose in the editor, or take one side for all with "
                                      "`tenon merge --ours FILE` or `--theirs`",
                                      count, count == 1 ? "conflict is" : "conflicts are"));
}

} // namespace tenon
