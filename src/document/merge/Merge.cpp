#include "Merge.h"

#include "Conflicts.h"
#include "HierarchyConflicts.h"
#include "Leads.h"
#include "UnsettledBase.h"
#include "XmlWriter.h"

#include <tenon/core/Error.h>

#include <algorithm>

namespace tenon::merge
{
namespace
{

pugi::xml_node AppendRoot(pugi::xml_document& xml, const Three<pugi::xml_node>& roots)
{
    const Three<std::string_view> names{roots.base.name(), roots.ours.name(), roots.theirs.name()};
    AppendLead(xml.root(), roots);
    const pugi::xml_node root = xml.append_child(roots[names.GetChanger()].name());
    AppendTail(xml.root(), {roots.base.parent(), roots.ours.parent(), roots.theirs.parent()});
    return root;
}

Merged WriteMerged(const Versions& versions)
{
    const Removals removals(versions);
    const Parents parents(versions, removals);
    const FileOrder order = FileOrder::Merge(versions, removals, parents);

    pugi::xml_document xml;
    pugi::xml_node root = AppendRoot(xml, versions.GetRoots());
    Identities identities(versions);
    ConflictWriter conflicts(root, identities);
    ElementMerger elements(versions, removals, parents, identities, conflicts);
    elements.MergeRoot(root);
    for (const std::uint32_t row : order.rows)
    {
        AppendLead(root, versions.GetElements(row));
        const pugi::xml_node object = root.append_child("GameObject");
        identities.PlaceObject(row, object);
        elements.MergeObject(row, object);
    }
    if (versions.IsScene())
        AppendTail(root, versions.GetRoots());

    conflicts.CarryOver(versions);
    HierarchyConflicts hierarchy(versions, parents, identities, conflicts, elements);
    for (const Parents::Dispute& dispute : parents.GetDisputes())
        hierarchy.Add(dispute);
    for (const FileOrder::Dispute& dispute : order.disputes)
        hierarchy.Add(dispute);
    hierarchy.Add(removals);

    Merged merged;
    merged.notes = identities.Finish();
    for (const pugi::xml_node conflict : root.children(ConflictElement))
        merged.conflicts.push_back(DescribeConflict(conflict));
    merged.text = WriteXml(xml);
    return merged;
}

} // namespace

Merged Merge(const Revision& base, const Revision& ours, const Revision& theirs, const FileFacts& facts)
{
    if (ours.GetRoot().empty() || theirs.GetRoot().empty())
        throw Error(std::string(ours.GetRoot().empty() ? "ours" : "theirs") + " is empty; only the base may be");
    const std::optional<Revision> blurred = BlurResolvedConflicts(base, ours, theirs);
    Merged merged = WriteMerged(Versions({blurred ? &*blurred : &base, &ours, &theirs}, facts));

    // Two sound files can add up to one that is too large or too deep.
    const auto text = std::make_shared<std::string>(std::move(merged.text));
    if (Diagnostics diagnostics; !Revision::Parse(text, "the result", diagnostics))
        throw Error("the merged file would not open: " +
                    std::ranges::find(diagnostics.GetAll(), LogLevel::Error, &Diagnostic::level)->message);
    merged.text = std::move(*text);
    return merged;
}

} // namespace tenon::merge
