#include "MergeText.h"
#include "SceneModel.h"
#include "XmlWriter.h"

namespace tenon::test
{
namespace
{

using Edits = std::vector<Dice>;
using enum SceneModel::Hand;

constexpr int CaseCount = 300;

SceneModel Edited(SceneModel scene, const Edits& edits, SceneModel::Hand hand, bool keepsToItsOwn = false)
{
    scene.Edit(edits, hand, keepsToItsOwn);
    return scene;
}

std::string Canonical(const std::string& text)
{
    return WriteXml(ParseDocument(text, MissingIds::Repeatable).GetXml());
}

void CheckLinksHold(const std::string& text)
{
    const Document document = ParseDocument(text);
    for (const DocumentObject& object : document.GetObjects())
        for (const char* field : {"l", "r"})
            if (const pugi::xml_attribute link = object.element.child("Script").attribute(field))
                RC_ASSERT(document.Resolve(link.value()).problem == "");
}

/// Every value that the model makes has the form v12v.
void CheckNewValuesAreKept(const std::string& base, const std::string& branch, const std::string& merged)
{
    for (std::size_t at = branch.find("'v"); at != std::string::npos; at = branch.find("'v", at + 1))
        if (const std::string value = branch.substr(at + 1, branch.find('\'', at + 1) - at - 1);
            base.find(value) == std::string::npos)
            RC_ASSERT(merged.find(value) != std::string::npos);
}

TEST(SceneProperty, SavingThenLoadingIsTheIdentity)
{
    const auto property = [](const Edits& edits, const std::vector<std::uint8_t>& letters)
    {
        static constexpr std::array Letters{"<", "&",  "\"", "'", "\n", "\r",  "\t",
                                            " ", "{}", "%s", "é", "한", "]]>", "--"};
        const Document document = ParseDocument(Edited({}, edits, Founder).ToXml(false));
        std::string name;
        for (const std::uint8_t letter : letters)
            name += Pick(Letters, letter);
        for (const DocumentObject& object : document.GetObjects())
            object.element.attribute("name").set_value(name.c_str());

        const Document loaded = ParseDocument(document.ToText());
        RC_ASSERT(loaded.ToText() == document.ToText());
        RC_ASSERT(loaded.GetObjects().size() == document.GetObjects().size());
        for (std::size_t i = 0; i < loaded.GetObjects().size(); ++i)
        {
            const DocumentObject& object = loaded.GetObjects()[i];
            RC_ASSERT(object.element.attribute("name").value() == name);
            RC_ASSERT(object.id == document.GetObjects()[i].id && object.parent == document.GetObjects()[i].parent);
        }
    };
    CheckProperty(property, CaseCount);
}

TEST(SceneProperty, MergingWithAnUnchangedSideGivesTheOtherSide)
{
    const auto property = [](const Edits& founding, const Edits& edits, bool withIds)
    {
        const SceneModel scene = Edited({}, founding, Founder);
        const std::string base = scene.ToXml(withIds);
        const std::string changed = Edited(scene, edits, Left).ToXml(withIds);
        RC_ASSERT(MergeTexts(base, changed, base).text == Canonical(changed));
        RC_ASSERT(MergeTexts(base, base, changed).text == Canonical(changed));
        RC_ASSERT(MergeTexts(base, changed, changed).text == Canonical(changed));
    };
    CheckProperty(property, CaseCount);
}

TEST(SceneProperty, DisjointEditsMergeAlikeInEitherOrderAndAsIfMadeInTurn)
{
    const auto property = [](const Edits& founding, const Edits& left, const Edits& right)
    {
        const SceneModel base = Edited({}, founding, Founder);
        const SceneModel ours = Edited(base, left, Left, true);
        const SceneModel theirs = Edited(base, right, Right, true);
        const merge::Merged merged = MergeTexts(base.ToXml(), ours.ToXml(), theirs.ToXml());
        RC_ASSERT(merged.conflicts == std::vector<std::string>());
        RC_ASSERT(merged.text == MergeTexts(base.ToXml(), theirs.ToXml(), ours.ToXml()).text);
        RC_ASSERT(SceneModel::ListFacts(merged.text) ==
                  SceneModel::ListFacts(Edited(ours, right, Right, true).ToXml()));
    };
    CheckProperty(property, CaseCount);
}

TEST(SceneProperty, AnyTwoBranchesMergeToAFileThatOpensLosesNothingAndResolves)
{
    const auto property = [](const Edits& founding, const Edits& left, const Edits& right, bool withIds)
    {
        const SceneModel scene = Edited({}, founding, Founder);
        const std::string base = scene.ToXml(withIds);
        const std::string ours = Edited(scene, left, Left).ToXml(withIds);
        const std::string theirs = Edited(scene, right, Right).ToXml(withIds);
        const merge::Merged merged = MergeTexts(base, ours, theirs);
        const merge::Merged swapped = MergeTexts(base, theirs, ours);
        RC_LOG() << base << ours << theirs << merged.text;
        RC_ASSERT(merged.conflicts.empty() == swapped.conflicts.empty());
        CheckLinksHold(merged.text);
        CheckNewValuesAreKept(base, ours, merged.text);
        CheckNewValuesAreKept(base, theirs, merged.text);
        for (const Side side : merge::Branches)
        {
            const std::string resolved = merge::Resolve(merged.text, "a.xml", side);
            RC_ASSERT(ParseDocument(resolved).GetConflicts().empty());
            CheckLinksHold(resolved);
            CheckNewValuesAreKept(base, side == Side::Ours ? ours : theirs, resolved);
        }
    };
    CheckProperty(property, CaseCount);
}

} // namespace
} // namespace tenon::test
