#include "MergeCases.h"

namespace tenon::test
{
namespace
{

TEST(Merge, TakesDifferentFieldsOfOneComponent)
{
    ExpectClean(
        "<O id='#1'><Rigidbody mass='1' drag='0' odd='x'/></O>", "<O id='#1'><Rigidbody mass='2' drag='0'/></O>",
        "<O id='#1'><Rigidbody mass='1' drag='5' odd='x'/></O>", "<O id='#1'><Rigidbody mass='2' drag='5'/></O>");
}

TEST(Merge, TakesTheAdditionsOfBoth)
{
    ExpectClean(
        "<O id='#1'/>", "<O id='#1'><Transform posX='1'/></O><O id='#2' parent='#1'/>",
        "<O id='#1'><Transform posY='2'/><Light/></O><O id='#3' parent='#1'/>",
        "<O id='#1'><Transform posX='1' posY='2'/><Light/></O><O id='#2' parent='#1'/><O id='#3' parent='#1'/>");
    ExpectClean("", "<O name='A'><Light/></O>", "<O name='A'><Light/></O>", "<O name='A'><Light/></O>");
}

TEST(Merge, TakesARenameAgainstAnEdit)
{
    ExpectClean("<O id='#1' name='A'/>", "<O id='#1' name='B'/>", "<O id='#1' name='A'><Light/></O>",
                "<O id='#1' name='B'><Light/></O>");
    ExpectClean("<O name='A'><Light n='1'/></O>", "<O name='B'><Light n='1'/></O>",
                "<O name='A'><Light n='2'/></O><O name='C' parent='A'/>",
                "<O name='B'><Light n='2'/></O><O name='C' parent='B'/>");
}

TEST(Merge, TakesAReorderAgainstAnAddition)
{
    ExpectClean("<O name='A'/><O name='B'/><O name='C'/>", "<O name='C'/><O name='A'/><O name='B'/>",
                "<O name='A'/><O name='N'/><O name='B'/><O name='C'/><O name='M'/>",
                "<O name='C'/><O name='A'/><O name='N'/><O name='B'/><O name='M'/>");
}

TEST(Merge, ASpellingIsNoChange)
{
    ExpectClean("<O id='#1'><Rigidbody mass='2'/></O><O id='#2'><Light n='1'/></O>",
                "<O id='#1'><Rigidbody mass='2.0' drag='0'/></O><O id='#2' active='True'><Light n='1f'/></O>",
                "<O id='#1'><Rigidbody mass='3' drag='7'/></O>", "<O id='#1'><Rigidbody mass='3' drag='7'/></O>");
}

TEST(Merge, FollowsObjectsThatEachBranchGaveItsOwnIds)
{
    ExpectClean("<O name='A'/><O name='B' parent='A'/>",
                "<O id='#7' name='A'/><O id='#2' name='B' parent='#7'><Script type='S' to='#7'/></O>",
                "<O id='#1' name='A'/><O id='#8' name='B' parent='#1'/><O id='#9' name='C' parent='#8'/>",
                "<O id='#1' name='A'/><O id='#2' name='B' parent='#1'><Script type='S' to='#1'/></O>"
                "<O id='#9' name='C' parent='#2'/>");
}

TEST(Merge, TellsNamesakesWithNoIdsApart)
{
    const auto tree = [](const char* fields) { return fmt::format("<O name='Tree'><Transform {}/></O>", fields); };
    ExpectClean(tree("posX='1' posY='1'") + tree("posX='2' posY='2'") + tree("posX='3' posY='3'"),
                tree("posX='2' posY='9'") + tree("posX='3' posY='3'"),
                tree("posX='1' posY='1'") + tree("posX='8' posY='2'") + tree("posX='3' posY='3'"),
                tree("posX='8' posY='9'") + tree("posX='3' posY='3'"));
}

TEST(Merge, AReferenceByNameStillMeansItsObject)
{
    const merge::Merged renamed = MergeTexts(
        Scene("<O id='#1' name='Horse'/>"), Scene("<O id='#1' name='Pony'/>"),
        Scene("<O id='#1' name='Horse'/><O name='Cart'><Script type='S' leader='Horse'/><Text text='Horse'/></O>"));
    EXPECT_EQ(
        renamed.text,
        Canonical("<O id='#1' name='Pony'/><O name='Cart'><Script type='S' leader='Pony'/><Text text='Horse'/></O>"));
    EXPECT_THAT(renamed.notes, ElementsAre(HasSubstr("Cart › S.leader: Horse became Pony")));

    const Document doubled = ParseDocument(MergeTexts(Scene(""), Scene("<O name='A' tag='1'/><O name='X' parent='A'/>"),
                                                      Scene("<O name='A' tag='2'/><O name='Y' parent='A'/>"))
                                               .text);
    EXPECT_STREQ(doubled.GetObjects()[ObjectNamed(doubled, "X").parent].element.attribute("tag").value(), "1");
    EXPECT_STREQ(doubled.GetObjects()[ObjectNamed(doubled, "Y").parent].element.attribute("tag").value(), "2");
}

TEST(Merge, AReferenceToAScriptOutlastsASecondOfItsType)
{
    ExpectClean("<O id='#1'><Script type='S' n='1'/></O>",
                "<O id='#1'><Script type='S' id='#a' n='1'/><Script type='S' id='#b' n='2'/></O>",
                "<O id='#1'><Script type='S' n='1'/></O><O id='#2'><Button onClick.target='#1/S'/></O>",
                "<O id='#1'><Script type='S' id='#a' n='1'/><Script type='S' id='#b' n='2'/></O>"
                "<O id='#2'><Button onClick.target='#1/#a'/></O>");
}

TEST(Merge, ListsMergeByItem)
{
    const auto route = [](const char* items)
    { return fmt::format("<O id='#1'><Script type='R'><stops>{}</stops></Script></O>", items); };
    ExpectClean(route("<Item x='1'/><Item x='2'/><Item x='3'/>"), route("<Item x='0'/><Item x='1'/><Item x='2'/>"),
                route("<Item x='1'/><Item x='2' y='5'/><Item x='3'/><Item x='4'/>"),
                route("<Item x='0'/><Item x='1'/><Item x='2' y='5'/><Item x='4'/>"));
    ExpectConflict({route("<Item x='1'/><Item x='2'/>"), route("<Item x='1' y='1'/><Item x='3'/>"),
                    route("<Item x='1'/><Item x='4'/>"),
                    "(0000000000000001) › R.stops[1]: ours changed it (x: 2 → 3); theirs changed it (x: 2 → 4)",
                    route("<Item x='1' y='1'/><Item x='3'/>"), route("<Item x='1' y='1'/><Item x='4'/>")});
}

TEST(Merge, KeepsCommentsAndWhatItDoesNotKnow)
{
    ExpectClean("<!--a--><O id='#1'><Odd p='1'>text</Odd></O><Extra/><!--old--><O id='#2'/>",
                "<Extra/><!--old--><O id='#2'/><!--a--><O id='#1'><Odd p='2'>text</Odd></O>",
                "<!--a--><!--b--><O id='#1'><!--in--><Odd p='1' q='1'>text</Odd></O><Extra/><O id='#2'/><!--end-->",
                "<Extra/><O id='#2'/><!--a--><!--b--><O id='#1'><!--in--><Odd p='2' q='1'>text</Odd></O><!--end-->");
}

TEST(Merge, JoinsTwoOverridesOfOnePrefabObject)
{
    const std::string car = "<O id='#1' name='Taxi' prefab='Car.prefab'/>";
    ExpectClean(car, car + "<O id='#2' instance='#1' source='Hub'><Transform posX='0'/></O>",
                car + "<O id='#3' instance='#1' source='Hub'><Transform posY='2'/></O><O id='#4' parent='#3'/>",
                car +
                    "<O id='#2' instance='#1' source='Hub'><Transform posX='0' posY='2'/></O><O id='#4' parent='#2'/>");
    ExpectConflict({car, car + "<O id='#2' instance='#1' source='Hub' on-prefab='remove'/>",
                    car + "<O id='#2' instance='#1' source='Hub'><Light n='1'/></O>",
                    "Taxi/Hub: ours removed it; theirs overrode Taxi/Hub",
                    car + "<O id='#2' instance='#1' source='Hub' on-prefab='remove'><Light n='1'/></O>"});
}

TEST(Merge, AFileWithNoVersionMergesWithItsUpgrade)
{
    const std::string old = "<Scene><GameObject name='A'/><GameObject name='B' parent='A'/></Scene>";
    const merge::Merged merged = MergeTexts(
        old, ParseDocument(old).ToText(),
        "<Scene><GameObject name='N'/><GameObject name='A'/><GameObject name='B' parent='A' tag='T'/></Scene>");
    EXPECT_THAT(DiffTexts(old, merged.text), ElementsAre("N: added", "B › tag: Untagged → T"));
    EXPECT_EQ(ObjectNamed(ParseDocument(merged.text), "B").id, ObjectNamed(ParseDocument(old), "B").id);
}

TEST(Merge, AListThatKeptItsLengthWasWrittenInPlace)
{
    const auto list = [](std::string_view values)
    {
        std::string items;
        for (const char value : values)
            items += fmt::format("<Item value='{}'/>", value);
        return fmt::format("<O name='A'><Script type='S'><n>{}</n></Script></O>", items);
    };
    ExpectClean(list("100"), list("001"), list("110"), list("011"));
    ExpectClean(list("123"), list("233"), list("129"), list("239"));
    ExpectConflict({list("100"), list("001"), list("107"),
                    "A › S.n[2]: ours changed it (value: 0 → 1); theirs changed it (value: 0 → 7)", list("001"),
                    list("007")});
}

TEST(Merge, TwoObjectsThatWereGivenOneIdStayTwo)
{
    const merge::Merged merged =
        MergeTexts(Scene(""), Scene("<O id='#2' name='Lamp'><Light/></O><O name='Bulb' parent='#2'/>"),
                   Scene("<O id='#2' name='Crate'/><O name='Lid' parent='#2'/>"));
    EXPECT_THAT(DiffTexts("", merged.text),
                testing::IsSupersetOf({"Bulb: added under Lamp", "Lid: added under Crate"}));
}

TEST(Merge, KnowsAPrefabsObjectByNameOrId)
{
    const std::string car = "<O id='#1' name='Taxi' prefab='Car.prefab'/>";
    const auto wheel = [&](const char* source, const char* fields)
    { return car + fmt::format("<O instance='#1' source='{}'><Light {}/></O>", source, fields); };
    ExpectClean(car, wheel("Wheel", "a='1'"), wheel("00000000000000f1", "b='2'"),
                wheel("00000000000000f1", "a='1' b='2'"));
}

TEST(Merge, GoesToTheDeepestHierarchyAndRefusesOneDeeper)
{
    const std::string base = SceneOf(ChainOf(9'999));
    const std::string below = SceneOf(ChainOf(9'999) + "<GameObject name='low' parent='n0'/>");
    EXPECT_THAT(MergeTexts(base, SceneOf(""), below).conflicts, ElementsAre(HasSubstr("and 9998 below it")));
    EXPECT_EQ(merge::Resolve(MergeTexts(base, SceneOf(""), below).text, "a", Side::Ours), Canonical(""));
    EXPECT_THAT([&] { MergeTexts(base, below, SceneOf(ChainOf(10'000))); },
                testing::ThrowsMessage<Error>(HasSubstr("the merged file would not open")));
}

} // namespace
} // namespace tenon::test
