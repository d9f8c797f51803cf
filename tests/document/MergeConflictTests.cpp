#include "MergeCases.h"

namespace tenon::test
{
namespace
{

TEST(MergeConflict, OneFieldChangedTwice)
{
    ExpectConflict(
        {"<O name='Player'><Rigidbody mass='1'/></O>", "<O name='Player'><Rigidbody mass='2' drag='1'/></O>",
         "<O name='Player'><Rigidbody mass='3'/></O>", "Player › Rigidbody.mass: ours set it to 2; theirs set it to 3",
         "<O name='Player'><Rigidbody mass='2' drag='1'/></O>", "<O name='Player'><Rigidbody mass='3' drag='1'/></O>"});
    ExpectConflict({"<O id='#1' name='A'/><O name='K' parent='A'/>", "<O id='#1' name='B'/><O name='K' parent='B'/>",
                    "<O id='#1' name='C'/><O name='K' parent='C'/>", "B › name: ours set it to B; theirs set it to C"});
}

TEST(MergeConflict, ADeletionAgainstAnEdit)
{
    ExpectConflict({"<O name='A'/><O name='B' parent='A'><Rigidbody mass='1'/></O>", "",
                    "<O name='A'/><O name='B' parent='A'><Rigidbody mass='2'/></O>",
                    "A: ours removed it, and 1 below it; theirs changed B (Rigidbody.mass: 1 → 2)"});
    ExpectConflict({"<O name='A'><Rigidbody/></O>", "<O name='A'><Rigidbody mass='2'/></O>", "<O name='A'/>",
                    "A › Rigidbody: ours changed it (mass: 1 → 2); theirs removed it"});
}

TEST(MergeConflict, ADeletionAgainstANewReference)
{
    const std::string cow = "<O id='#2' name='Cow'/>";
    ExpectConflict({"<O id='#1' name='Horse'/>" + cow + "<O name='Cart'><Script type='S' to='#2'/></O>",
                    cow + "<O name='Cart'><Script type='S' to='#2'/></O>",
                    "<O id='#1' name='Horse'/>" + cow + "<O name='Cart'><Script type='S' to='#1'/></O>",
                    "Horse: ours removed it; theirs refers to Horse in Cart › S.to"});
    ExpectConflict({"<O name='A'><Light/></O><O name='B'><Script type='S'/></O>",
                    "<O name='A'/><O name='B'><Script type='S'/></O>",
                    "<O name='A'><Light/></O><O name='B'><Script type='S' to='A/Light'/></O>",
                    "A › Light: ours removed it; theirs refers to it in B"});
}

TEST(MergeConflict, AReferenceIsNotTakenBackToAnObjectThatIsGoneToo)
{
    ExpectConflict({"<O name='A'/><O name='B'><Light/></O><O name='C'><Script type='S' to='A'/></O>",
                    "<O name='A'/><O name='C'><Script type='S' to='A'/></O>",
                    "<O name='B'><Light/></O><O name='C'><Script type='S' to='B'/></O>",
                    "B: ours removed it; theirs refers to B in C › S.to", "<O name='C'><Script type='S'/></O>"});
}

TEST(MergeConflict, ADeletionAgainstANewChildGivesBackWhatWasOnlyMovedThere)
{
    ExpectConflict({"<O name='A'/><O name='B'/>", "<O name='B'/>",
                    "<O name='A'/><O name='N' parent='A'/><O name='B' parent='N'/>",
                    "A: ours removed it; theirs put N under A"});
}

TEST(MergeConflict, TwoParentsOrACycle)
{
    ExpectConflict({"<O name='A'/><O name='B'/>", "<O name='A' parent='B'/><O name='B'/>",
                    "<O name='A'/><O name='B' parent='A'/>",
                    "A cycle of parents through A and B: ours put A under B; theirs put B under A"});
    ExpectConflict({"<O name='A'/><O name='B'/><O name='C'/>", "<O name='A'/><O name='B'/><O name='C' parent='A'/>",
                    "<O name='A'/><O name='B'/><O name='C' parent='B'/>",
                    "C › parent: ours put it under A; theirs put it under B"});
}

TEST(MergeConflict, OneObjectMovedToTwoPlaces)
{
    const auto line = [](std::string_view names)
    {
        std::string body;
        for (const char name : names)
            body += fmt::format("<O name='{}'/>", name);
        return body;
    };
    ExpectConflict({line("ABXCD"), line("XABCD"), line("ABCDX"),
                    "X › place among siblings: ours moved it here; theirs moved it after D"});
}

TEST(MergeConflict, TwoCollidersForOneSlot)
{
    ExpectConflict({"<O name='A'/>", "<O name='A'><BoxCollider/></O>", "<O name='A'><SphereCollider radius='2'/></O>",
                    "A › BoxCollider: ours made it a BoxCollider; theirs made it a SphereCollider"});
}

TEST(MergeConflict, InAMaterial)
{
    const merge::Merged merged = MergeTexts("<Material version='1'/>", "<Material version='1' roughness='1' a='1'/>",
                                            "<Material version='1' roughness='0' b='2'/>");
    EXPECT_THAT(merged.conflicts, ElementsAre("Material.roughness: ours set it to 1; theirs set it to 0"));
    EXPECT_EQ(merge::Resolve(merged.text, "a", Side::Theirs),
              "<Material version=\"1\" roughness=\"0\" a=\"1\" b=\"2\"/>\n");
}

TEST(MergeConflict, CanBeSettledOneAtATimeAndOutlastsAnotherMerge)
{
    const auto pair = [](int a, int b)
    { return Scene(fmt::format("<O id='#1' layer='{}'/><O id='#2' layer='{}'/>", a, b)); };
    const std::string merged = MergeTexts(pair(0, 0), pair(1, 1), pair(2, 2)).text;
    const std::set<std::size_t> second{1};
    const std::string half = merge::Resolve(merged, "a", Side::Theirs, &second);
    EXPECT_EQ(MergeTexts(pair(1, 2), half, pair(1, 2)).conflicts.size(), 1U);
    EXPECT_THAT(DiffTexts(merge::Resolve(half, "a", std::nullopt), pair(1, 2)), IsEmpty());
    EXPECT_THAT(DiffTexts(half, pair(1, 2)), ElementsAre(testing::StartsWith("Resolved: (0000000000000001) › layer")));

    // It belongs to its own object, and not to the one that it stands before.
    EXPECT_EQ(MergeTexts(pair(1, 2), half, Scene("<O id='#1' layer='1'/>")).conflicts.size(), 1U);
    EXPECT_THAT(MergeTexts(half, half, pair(1, 2)).conflicts, IsEmpty());
}

TEST(MergeConflict, FollowsItsObjectToAnotherIdAndGoesWithIt)
{
    const auto typed = [](int layer) { return Scene(fmt::format("<O name='A' layer='{}'/>", layer)); };
    const std::string first = MergeTexts(typed(0), typed(1), typed(2)).text;
    const std::string second = MergeTexts(typed(0), first, Scene("<O id='#1' name='A' layer='0'/>")).text;
    EXPECT_EQ(merge::Resolve(second, "a", Side::Theirs), Canonical("<O id='#1' name='A' layer='2'/>"));
    EXPECT_THAT(MergeTexts(Scene(""), Scene("<MergeConflict object='#1'/>"), Scene("")).conflicts, IsEmpty());
}

TEST(MergeConflict, GoesByWhatAPrefabHasBelowItsObjects)
{
    const std::string car = "<O id='#1' name='Taxi' prefab='Car.prefab'/>";
    const std::string hub = "<O id='#3' instance='#1' source='Hub'><Light n='1'/></O>";
    const std::string removed = "<O id='#2' instance='#1' source='Wheel' on-prefab='remove'/>";
    ExpectConflict({car, car + removed, car + hub, "Taxi/Wheel: ours removed it; theirs overrode Taxi/Hub",
                    car + removed + hub, car + "<O id='#2' instance='#1' source='Wheel'/>" + hub});

    const merge::Merged merged = MergeTexts(
        Scene(car), Scene(car + hub + "<O id='#4' instance='#1' source='Aerial' parent='#3'/>"),
        Scene(car + "<O id='#5' instance='#1' source='Aerial'/><O id='#6' instance='#1' source='Wheel' parent='#5'/>"));
    EXPECT_THAT(merged.conflicts,
                ElementsAre(HasSubstr("ours put Taxi/Aerial under Taxi/Hub; theirs put Taxi/Wheel under Taxi/Aerial")));
}

TEST(MergeConflict, LeavesAPrefabOneRoot)
{
    const auto wrapped = [](const char* root)
    {
        return fmt::format("<Prefab version='1'><GameObject name='{0}'/><GameObject name='A' parent='{0}'/></Prefab>",
                           root);
    };
    const merge::Merged merged =
        MergeTexts("<Prefab version='1'><GameObject name='A'/></Prefab>", wrapped("R1"), wrapped("R2"));
    EXPECT_THAT(merged.conflicts, ElementsAre("A › parent: ours put it under R1; theirs put it under R2"));
    EXPECT_THAT(DiffTexts(wrapped("R1"), merge::Resolve(merged.text, "a", std::nullopt)),
                ElementsAre("R2: added under R1"));
    EXPECT_THAT(DiffTexts(wrapped("R2"), merge::Resolve(merged.text, "a", Side::Theirs)),
                ElementsAre("R1: added under R2"));
}

TEST(MergeConflict, AnEventIsOneValueAndNeedsItsScript)
{
    const auto button = [](const char* script, const char* method)
    {
        return fmt::format("<O name='B'><Button onClick.target='A' onClick.script='{}' onClick.method='{}'/></O>",
                           script, method);
    };
    const std::string both = "<O name='A'><Script type='X'/><Script type='Y'/></O>";
    const std::string one = "<O name='A'><Script type='X'/></O>";
    EXPECT_THAT(
        MergeTexts(Scene(both + button("X", "Go")), Scene(one + button("X", "Go")), Scene(both + button("Y", "Go")))
            .conflicts,
        ElementsAre("A › Y: ours removed it; theirs refers to it in B"));
    const merge::Merged merged =
        MergeTexts(Scene(both + button("X", "Go")), Scene(both + button("Y", "Go")), Scene(both + button("X", "Stop")));
    EXPECT_THAT(DiffTexts(Scene(both + button("Y", "Go")), merge::Resolve(merged.text, "a", Side::Ours)), IsEmpty());
    EXPECT_THAT(DiffTexts(Scene(both + button("X", "Stop")), merge::Resolve(merged.text, "a", Side::Theirs)),
                IsEmpty());
}

TEST(MergeConflict, AStateRemovedAgainstANewTransitionToIt)
{
    const auto graph = [](const char* states, const char* transitions)
    {
        return fmt::format(
            "<O name='A'><Animator><states><Item name='Idle'/>{}</states><transitions>{}</transitions></Animator></O>",
            states, transitions);
    };
    ExpectConflict({graph("<Item name='Run'/>", ""), graph("", ""),
                    graph("<Item name='Run'/>", "<Item from='Idle' to='Run'/>"),
                    "A › Animator: ours removed or renamed Run; theirs made new use of Run"});
}

TEST(MergeConflict, ComesBackIfTwoBranchesResolvedItDifferently)
{
    const std::string others = "<O name='B'/><O name='C'/>";
    const std::string base = Scene("<O name='A'><Light n='1'/></O>" + others);
    for (const auto& [one, other] :
         {std::pair{"<O name='A'><Light n='2'/></O>", "<O name='A'><Light n='3'/></O>"},
          {"<O name='A'><Light n='2'/></O>", ""},
          {"<O name='A' parent='B'><Light n='1'/></O>", "<O name='A' parent='C'><Light n='1'/></O>"},
          {"<O name='A'><BoxCollider/></O>", "<O name='A'><SphereCollider/></O>"}})
    {
        const std::string madeUp = MergeTexts(base, Scene(one + others), Scene(other + others)).text;
        const std::string ours = merge::Resolve(madeUp, "a", Side::Ours);
        EXPECT_EQ(MergeTexts(madeUp, ours, merge::Resolve(madeUp, "a", Side::Theirs)).conflicts.size(), 1U) << madeUp;
        EXPECT_EQ(MergeTexts(madeUp, ours, ours).text, ours);
    }
}

} // namespace
} // namespace tenon::test
