#include "MergeText.h"

namespace tenon::test
{
namespace
{

using testing::ElementsAre;
using testing::IsEmpty;

std::vector<std::string> Diff(std::string_view older, std::string_view newer)
{
    return DiffTexts(Scene(older), Scene(newer));
}

TEST(Diff, NamesTheObjectTheComponentAndTheField)
{
    EXPECT_THAT(Diff("<O id='#1' name='Player'><Rigidbody mass='1'/><Script type='Walk' pace='3'/></O>",
                     "<O id='#1' name='Player' tag='Hero'><Rigidbody mass='2' drag='4'/><Script type='Walk'/></O>"),
                ElementsAre("Player › tag: Untagged → Hero", "Player › Rigidbody.mass: 1 → 2",
                            "Player › Rigidbody.drag: 0 → 4", "Player › Walk.pace: 3 → (default)"));
}

TEST(Diff, SpellingIdsAndLayoutMakeNoDifference)
{
    EXPECT_THAT(Diff("<O name='A'><Rigidbody mass='2' enabled='True'/></O><O name='C'/>"
                     "<O name='B' parent='A'><Transform posX='0'/><Script type='S' to='A' n='+1.5f'/></O>",
                     "<O id='#1' name='A' active='true'><Rigidbody drag='0' mass='2.0'/></O>"
                     "<O id='#2' parent='#1' name='B'><Script n='15E-1' type='S' to='#1'/></O><O id='#3' name='C'/>"),
                IsEmpty());
}

TEST(Diff, TextAndLargeNumbersAreNotRounded)
{
    EXPECT_THAT(Diff("<O name='A'><Text text='1.0'/><Script type='S' seed='9007199254740993'/></O>",
                     "<O name='A'><Text text='1'/><Script type='S' seed='9007199254740992'/></O>"),
                ElementsAre("A › Text.text: 1.0 → 1", "A › S.seed: 9007199254740993 → 9007199254740992"));
}

TEST(Diff, AFieldOfAScriptThatHoldsWordsElsewhereIsText)
{
    const std::string other = "<O name='B'><Script type='S' label='beta'/></O>";
    EXPECT_THAT(Diff(other + "<O name='A'><Script type='S' label='1.1'/></O>",
                     other + "<O name='A'><Script type='S' label='1.10'/></O>"),
                ElementsAre("A › S.label: 1.1 → 1.10"));
}

TEST(Diff, TellsOfObjectsThatCameWentMovedAndWereRenamed)
{
    EXPECT_THAT(
        Diff("<O id='#1' name='A'/><O id='#2' name='B'/><O id='#3' name='C'/><O id='#4' name='D'/>"
             "<O id='#5' name='E'/>",
             "<O id='#3' name='C'/><O id='#1' name='Z'/><O id='#2' name='B'/><O id='#4' name='D' parent='#2'/>"
             "<O id='#6' name='F' parent='#2' tag='New'><Transform posX='0'/><Rigidbody mass='3' drag='0'/></O>"),
        ElementsAre("C: moved to the front", "Z › name: A → Z", "D › parent: (none) → B",
                    "F: added under B, with tag New", "F › Rigidbody: added, with mass 3", "E: removed"));
}

TEST(Diff, TellsOfComponentsAndOfItemsInLists)
{
    EXPECT_THAT(
        Diff("<O name='A'><BoxCollider/><Light/><Script type='R'><stops><Item x='1'/><Item x='2'/></stops>"
             "</Script><Animator><states><Item name='Idle' speed='1'/></states></Animator></O>",
             "<O name='A'><SphereCollider radius='2'/><Script type='R'><stops><Item x='0'/><Item x='1'/>"
             "<Item x='3'/></stops></Script><Animator><states><Item name='Idle' speed='2'/></states></Animator></O>"),
        ElementsAre("A › SphereCollider: replaces BoxCollider, with radius 2", "A › Light: removed",
                    "A › R.stops[2].x: 2 → 3", "A › R.stops[0]: added, with x 0",
                    "A › Animator.states[Idle].speed: 1 → 2"));
}

TEST(Diff, ShowsAReferenceByNameAndTellsNamesakesApart)
{
    const std::string trees = "<O id='#1' name='Tree'/><O id='#2' name='Tree'/><O id='#3' name='Rock'><Light/></O>";
    EXPECT_THAT(Diff(trees + "<O name='A&#10;B'><Script type='S' to='#2'/></O>",
                     trees + "<O name='A&#10;B'><Script type='S' to='#3/Light'/></O>"),
                ElementsAre("A\\nB › S.to: Tree (0000000000000002) → Rock/Light"));
}

TEST(Diff, SpeaksOfAnOverrideByItsInstanceAndItsNameInThePrefab)
{
    const std::string car = "<O id='#1' name='Taxi' prefab='Car.prefab'/>";
    EXPECT_THAT(Diff(car + "<O id='#2' instance='#1' source='00000000000000f1'/>",
                     car + "<O id='#2' instance='#1' source='00000000000000f1'><Rigidbody mass='1'/></O>"
                           "<O id='#3' instance='#1' source='Aerial' on-prefab='remove'/>"),
                ElementsAre("Taxi/Wheel › Rigidbody.mass: (as in the prefab) → 1", "Taxi/Aerial: removed"));
}

TEST(Diff, TellsOfCommentsAndOfMaterials)
{
    EXPECT_THAT(Diff("<O name='A'/>", "<!-- keep --><O name='A'/>"), ElementsAre("A: gained the comment \"keep\""));
    EXPECT_THAT(DiffTexts("<Material version='1'/>", "<Material version='1' roughness='1'/>"),
                ElementsAre("Material.roughness: 0.5 → 1"));
    EXPECT_THAT(DiffTexts("", Scene("<O name='A'/>")), ElementsAre("Scene: added", "A: added"));
    EXPECT_THROW(DiffTexts("<Material version='1'/>", Scene("")), Error);
}

} // namespace
} // namespace tenon::test
