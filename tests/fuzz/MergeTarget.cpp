#include "Targets.h"
#include "merge/Diff.h"
#include "merge/Merge.h"
#include "merge/Resolve.h"

#include <tenon/core/Error.h>

namespace tenon::fuzz
{
namespace
{

std::optional<merge::Revision> Parse(const std::string& text)
{
    Diagnostics diagnostics;
    std::optional<merge::Revision> revision =
        merge::Revision::Parse(std::make_shared<const std::string>(text), "a.xml", diagnostics);
    return revision && revision->GetScene() != nullptr ? std::move(revision) : std::nullopt;
}

void TryToResolve(const std::string& text, bool mustSucceed)
{
    for (const merge::Side side : merge::Branches)
    {
        try
        {
            merge::Resolve(text, "a.xml", side);
        }
        catch (const Error& error)
        {
            Promise(!mustSucceed, "what a merge records can be resolved", error.what() + ("\n" + text));
        }
    }
}

} // namespace

/// A base, ours and theirs.
bool MergeDocuments(std::string_view input)
{
    static const merge::FileFacts facts{{{"BoxCollider", {{}, 1}}, {"SphereCollider", {{}, 1}}}, nullptr};
    const std::vector<std::string> files = SplitFiles(input, 3);
    const std::optional<merge::Revision> base = Parse(files[0]);
    const std::optional<merge::Revision> ours = Parse(files[1]);
    const std::optional<merge::Revision> theirs = Parse(files[2]);
    if (!base || !ours || !theirs)
        return false;

    Promise(merge::Diff(*ours, *ours, facts).empty(), "a file does not differ from itself");
    merge::Diff(*base, *ours, facts);
    // A record that was typed may say anything.
    const bool hasRecords = input.find("MergeConflict") != std::string_view::npos;
    if (hasRecords)
        TryToResolve(files[0], false);
    try
    {
        TryToResolve(merge::Merge(*base, *ours, *theirs, facts).text, !hasRecords);
    }
    catch (const Error& error)
    {
        Promise(std::string_view(error.what()).find("nest") != std::string_view::npos, "sound files merge",
                error.what());
    }
    return true;
}

} // namespace tenon::fuzz
