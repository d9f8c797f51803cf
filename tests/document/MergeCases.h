#pragma once

#include "MergeText.h"
#include "XmlWriter.h"

namespace tenon::test
{

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

inline std::string Canonical(std::string_view body)
{
    return WriteXml(ParseDocument(Scene(body), MissingIds::Repeatable).GetXml());
}

/// Whichever branch is ours.
inline void ExpectClean(std::string_view base, std::string_view one, std::string_view other, std::string_view expected)
{
    for (const auto& [ours, theirs] : {std::pair(one, other), std::pair(other, one)})
    {
        const merge::Merged merged = MergeTexts(Scene(base), Scene(ours), Scene(theirs));
        EXPECT_THAT(merged.conflicts, IsEmpty());
        EXPECT_EQ(merged.text, Canonical(expected));
    }
}

struct Conflict
{
    std::string base;
    std::string ours;
    std::string theirs;
    std::string words;
    /// What each choice gives; by default, that branch.
    std::string ifOurs = ours;
    std::string ifTheirs = theirs;
};

inline void ExpectConflict(const Conflict& conflict)
{
    const merge::Merged merged = MergeTexts(Scene(conflict.base), Scene(conflict.ours), Scene(conflict.theirs));
    const merge::Merged swapped = MergeTexts(Scene(conflict.base), Scene(conflict.theirs), Scene(conflict.ours));
    EXPECT_THAT(merged.conflicts, ElementsAre(conflict.words));
    EXPECT_THAT(WarningsOf(merged.text), HasSubstr(conflict.words));
    for (const Side side : merge::Branches)
    {
        const std::string expected = Scene(side == Side::Ours ? conflict.ifOurs : conflict.ifTheirs);
        EXPECT_THAT(DiffTexts(expected, merge::Resolve(merged.text, "a.xml", side)), IsEmpty()) << merged.text;
        EXPECT_THAT(DiffTexts(expected, merge::Resolve(swapped.text, "a.xml", Other(side))), IsEmpty()) << swapped.text;
    }
}

} // namespace tenon::test
