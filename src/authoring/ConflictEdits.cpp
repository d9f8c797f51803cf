#include "ConflictEdits.h"

#include "Files.h"
#include "merge/Conflicts.h"
#include "merge/Resolve.h"

#include <tenon/core/Error.h>

namespace tenon::editor
{
namespace
{

std::vector<Conflict> Describe(const auto& records)
{
    std::vector<Conflict> conflicts;
    for (const pugi::xml_node record : records)
        conflicts.push_back({record.attribute("about").value(),
                             {record.attribute("was").value(), record.child("Ours").attribute("did").value(),
                              record.child("Theirs").attribute("did").value()},
                             ParseId(record.attribute("object").value()).value_or(ObjectId::None)});
    return conflicts;
}

} // namespace

std::vector<Conflict> ListConflicts(Workspace& workspace, const std::filesystem::path& file)
{
    if (file == workspace.GetFile())
        return Describe(workspace.GetScene().GetDocument().GetConflicts());
    Diagnostics ignored;
    const std::optional<XmlFile> xml = XmlFile::Load(workspace.GetRoot() / file, ignored);
    return xml ? Describe(xml->GetRoot().children(ConflictElement)) : std::vector<Conflict>();
}

void ResolveConflicts(Workspace& workspace, const std::filesystem::path& file, std::span<const std::size_t> chosen,
                      std::optional<merge::Side> winner)
{
    const std::set<std::size_t> only(chosen.begin(), chosen.end());
    if (file != workspace.GetFile())
    {
        workspace.WriteFile(file, merge::Resolve(ReadFile(workspace.GetRoot() / file), file.string(), winner, &only));
        return;
    }
    DocumentScene& scene = workspace.GetScene();
    auto text =
        std::make_shared<const std::string>(merge::Resolve(scene.GetDocument().ToText(), file.string(), winner, &only));
    Diagnostics diagnostics;
    const std::optional<Document> resolved =
        Document::Parse(std::move(text), file.string(), MissingIds::Random, diagnostics);
    if (!resolved)
        throw Error(diagnostics.ToText());
    scene.GetEditor().ReplaceContents(resolved->GetXml().document_element());
}

} // namespace tenon::editor
