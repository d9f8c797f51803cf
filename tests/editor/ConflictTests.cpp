#include "EditorTest.h"

#include <QTreeWidget>

namespace tenon::test
{
namespace
{

constexpr const char* Conflicted = R"(
    <GameObject id="00000000000000a1" name="Crate"><Transform posX="2"/></GameObject>
    <MergeConflict about="Crate › Transform.posX" object="00000000000000a1" was="1">
        <Ours did="set it to 2"><Set object="00000000000000a1" component="Transform" field="posX" value="2"/></Ours>
        <Theirs did="set it to 3"><Set object="00000000000000a1" component="Transform" field="posX" value="3"/></Theirs>
    </MergeConflict>
    <GameObject id="00000000000000a2" name="Barrel"/>
    <MergeConflict about="Barrel" object="00000000000000a2">
        <Ours did="removed it"><Remove object="00000000000000a2"/></Ours>
        <Theirs did="changed it"/>
    </MergeConflict>)";

using Conflicts = EditorTest;

TEST_F(Conflicts, AreSettledOneByOneAndUndone)
{
    WriteProject(Conflicted);
    Launch();
    const std::string before = GetSession().GetWorkspace().GetScene().GetDocument().ToText();
    EXPECT_THAT(ReadNotices(), HasSubstr("has 2 merge conflicts"));
    Click("Resolve");
    auto* list = Find<QTreeWidget>("Conflict list");
    QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, list->visualItemRect(list->topLevelItem(0)).center());
    Settle();
    EXPECT_EQ(NumberIn("posX"), 2);

    Click("Take Theirs");
    Settle();
    EXPECT_EQ(NumberIn("posX"), 3);
    EXPECT_THAT(ReadNotices(), HasSubstr("has 1 merge conflict."));
    Click("Take Ours");
    Settle();
    EXPECT_THAT(ReadNotices(), Not(HasSubstr("merge conflict")));
    Press("Ctrl+S");
    EXPECT_THAT(Read("scenes/main.xml"),
                testing::AllOf(HasSubstr("posX=\"3\""), Not(HasSubstr("Barrel")), Not(HasSubstr("MergeConflict"))));

    GetSession().Undo();
    GetSession().Undo();
    Settle();
    EXPECT_EQ(GetSession().GetWorkspace().GetScene().GetDocument().ToText(), before);
    EXPECT_EQ(list->topLevelItemCount(), 2);
}

TEST_F(Conflicts, OfAMaterialShowWhileItIsSelected)
{
    WriteProject("");
    folder.Write("내 game/assets/M.material", R"(<Material version="1" roughness="1">
        <MergeConflict about="Material.roughness"><Ours did="set it to 1"/>
        <Theirs did="set it to 0"><Set field="roughness" value="0"/></Theirs></MergeConflict></Material>)");
    Launch();
    GetSession().SelectFile("assets/M.material");
    Settle();
    Click("Resolve");
    Click("Take Theirs");
    EXPECT_EQ(Read("assets/M.material"), "<Material version=\"1\" roughness=\"0\"/>\n");
}

} // namespace
} // namespace tenon::test
