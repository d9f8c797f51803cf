#include "AddObject.h"
#include "DocumentText.h"
#include "TempFolder.h"
#include "XmlWriter.h"

#include <array>
#include <set>

namespace tenon::test
{
namespace
{

using testing::HasSubstr;
using testing::Not;

class Edits : public testing::Test
{
public:
    ObjectId Id(std::string_view name) const { return ObjectNamed(document, name).id; }
    std::string TextOf(std::string_view reference) const { return WriteXmlNode(document.Resolve(reference).component); }

    pugi::xml_node Element(const char* text)
    {
        _scratch.load_string(text);
        return _scratch.first_child();
    }

    /// Comments and names in file order, each name after its parent's.
    std::string Outline() const
    {
        std::string outline;
        for (const pugi::xml_node node : document.GetXml().document_element().children())
        {
            if (const std::uint32_t index = document.IndexOf(StoredIdOf(node)); index == NoObject)
                outline += fmt::format("#{}", node.value());
            else if (const std::uint32_t parent = document.GetObjects()[index].parent; parent != NoObject)
                outline += fmt::format("{}>", document.GetObjects()[parent].element.attribute("name").value());
            outline += fmt::format("{} ", node.attribute("name").value());
        }
        return outline;
    }

    void ExpectRefused(const std::function<void()>& edit, const std::string& reason)
    {
        const std::string before = document.ToText();
        const std::optional<std::string> label = editor.GetUndoLabel();
        EXPECT_THAT(edit, testing::ThrowsMessage<Error>(HasSubstr(reason)));
        EXPECT_EQ(document.ToText(), before);
        EXPECT_EQ(editor.GetUndoLabel(), label);
    }

    void TearDown() override
    {
        while (editor.Undo())
            continue;
        EXPECT_EQ(document.ToText(), original);
    }

    Document document = ParseDocument(SceneOf(R"(
        <GameObject name="Hand" parent="Arm"/>
        <!--body--><GameObject name="Body">
            <Transform posX="1" posY="2"/><!-- c --><BoxCollider/>
            <Script type="Walk" speed="3"><stops><Item value="1"/></stops><gaits/></Script>
        </GameObject>
        <!--arm--><GameObject name="Arm" parent="Body"/>
        <GameObject name="Tree"/><!--end-->)"));
    const std::string original = document.ToText();
    DocumentEditor editor{document};

private:
    pugi::xml_document _scratch;
};

TEST_F(Edits, SetAndClearFields)
{
    const ComponentAddress transform{Id("Body"), 0};
    editor.SetField(transform, "posZ", "a \"long\" text\n");
    editor.SetField(transform, "posY", "5");
    editor.ClearField(transform, "posX");
    EXPECT_EQ(TextOf("Body/Transform"), R"(<Transform posY="5" posZ="a &quot;long&quot; text&#10;"/>)");
    EXPECT_EQ(editor.GetUndoLabel(), "Clear posX");

    ExpectRefused([&] { editor.SetField(transform, "two words", "1"); }, "cannot be the name of a field");
    ExpectRefused([&] { editor.SetField(transform, "posX", "\xff"); }, "not valid UTF-8");
    ExpectRefused([&] { editor.SetField({Id("Body"), 2}, "type", "Run"); }, "cannot be edited");
    ExpectRefused([&] { editor.ClearField({Id("Body"), 2}, "id"); }, "cannot be edited");
    ExpectRefused([&] { editor.SetField({Id("Body"), 3}, "a", "1"); }, "no component at index 3");
    ExpectRefused([&] { editor.SetField({ObjectId::None, 0}, "a", "1"); }, "no object has the id");
}

TEST_F(Edits, SetAndClearLists)
{
    const ComponentAddress walk{Id("Body"), 2};
    editor.SetList(walk, Element("<stops><Item value='7'/></stops>"));
    editor.SetList(walk, Element("<tricks/>"));
    editor.ClearField(walk, "gaits");
    EXPECT_EQ(TextOf("Body/Walk"), "<Script type=\"Walk\" speed=\"3\">\n    <stops>\n        <Item value=\"7\"/>\n"
                                   "    </stops>\n    <tricks/>\n</Script>");
    ExpectRefused([&] { editor.SetList(walk, Element("<stops a='1' a='2'/>")); }, "twice");
}

TEST_F(Edits, WhatChangesNothingIsNoStep)
{
    editor.SetField({Id("Body"), 0}, "posX", "1");
    editor.ClearField({Id("Body"), 0}, "posZ");
    editor.SetList({Id("Body"), 2}, Element("<gaits/>"));
    editor.SetParentAttributes(std::array{Id("Tree")}, std::nullopt);
    editor.MoveElements({}, ObjectId::None);
    EXPECT_FALSE(document.IsModified());
    EXPECT_FALSE(editor.Undo());
}

TEST_F(Edits, NamesNeverRedirectParents)
{
    const ObjectId arm = Id("Arm");
    editor.SetObjectAttribute(arm, "name", "Limb");
    AddObject(editor, "Arm");
    EXPECT_EQ(Id("Limb"), arm);
    const Document saved = ParseDocument(document.ToText());
    EXPECT_EQ(ObjectNamed(saved, "Hand").parent, saved.IndexOf(arm));

    editor.ClearObjectAttribute(arm, "name");
    EXPECT_NE(document.Resolve("Limb").problem, "");
    ExpectRefused([&] { editor.SetObjectAttribute(arm, "parent", "Tree"); }, "by moving it");
    ExpectRefused([&] { editor.ClearObjectAttribute(arm, "id"); }, "cannot be changed");
    ExpectRefused([&] { editor.SetObjectAttribute(ObjectId::None, "version", "2"); }, "no object has the id");
}

TEST_F(Edits, AddAndRemoveComponents)
{
    const ObjectId body = Id("Body");
    ExpectRefused([&] { editor.RemoveComponent({body, 0}); }, "every object has one");
    ExpectRefused([&] { editor.AddComponent(body, Element("<Transform/>")); }, "which has a Transform");
    ExpectRefused([&] { editor.AddComponent(body, Element("<SphereCollider/>")); }, "which has a BoxCollider");
    ExpectRefused([&] { editor.AddComponent(body, Element("<Script/>")); }, "has no type");
    ExpectRefused([&] { editor.AddComponent(body, Element("<GameObject/>")); }, "flat list");
    ExpectRefused([&] { editor.AddComponent(body, {}); }, "must be an XML element");

    editor.RemoveComponent({body, 1});
    EXPECT_EQ(editor.AddComponent(body, Element("<SphereCollider radius='2'/>")).index, 2);
    EXPECT_EQ(TextOf("Body/SphereCollider"), "<SphereCollider radius=\"2\"/>");
    EXPECT_NE(document.Resolve("Body/BoxCollider").problem, "");
}

TEST_F(Edits, RepeatedScriptsGetIdsOfTheirOwn)
{
    const pugi::xml_node body = ObjectNamed(document, "Body").element;
    editor.AddComponent(Id("Body"), Element("<Script type='Walk'/>"));
    editor.AddComponent(Id("Body"), body.last_child());
    std::set<ObjectId> ids{ObjectId::None};
    for (const pugi::xml_node script : body.children("Script"))
        ids.insert(StoredIdOf(script));
    EXPECT_EQ(ids.size(), 4);
}

TEST_F(Edits, AddObjectsInSiblingOrder)
{
    AddObject(editor, "Leg", Id("Body"), Id("Tree"));
    AddObject(editor, "Head", Id("Body"), Id("Arm"));
    AddObject(editor, "Rock");
    EXPECT_EQ(Outline(), "Arm>Hand #body Body Body>Head #arm Body>Arm Body>Leg Tree Rock #end ");
    ExpectRefused([&] { AddObject(editor, "X", ObjectId{0xc1}); }, "no object has the id");
    EXPECT_EQ(document.GetObjects().size(), 7);
}

TEST_F(Edits, ACommentAtTheEndOutlastsAnObjectThatWasAddedLast)
{
    editor.RemoveElements(std::array{AddObject(editor, "Rock")});
    EXPECT_EQ(document.ToText(), original);
}

TEST_F(Edits, RemovingTakesCommentsAlongAndLeavesNoOrphan)
{
    ExpectRefused([&] { editor.RemoveElements(std::array{Id("Arm")}); }, "the parent of 'Hand'");
    editor.RemoveElements(std::array{Id("Arm"), Id("Hand")});
    EXPECT_EQ(Outline(), "#body Body Tree #end ");
}

TEST_F(Edits, MovingTakesCommentsAlong)
{
    editor.MoveElements(std::array{Id("Arm"), Id("Hand")}, ObjectId::None);
    editor.SetParentAttributes(std::array{Id("Arm")}, ToString(Id("Tree")));
    EXPECT_EQ(Outline(), "#body Body Tree #arm Tree>Arm Arm>Hand #end ");
    editor.MoveElements(std::array{Id("Hand")}, Id("Body"));
    editor.SetParentAttributes(std::array{Id("Hand")}, std::nullopt);
    EXPECT_EQ(Outline(), "Hand #body Body Tree #arm Tree>Arm #end ");
}

TEST_F(Edits, ACycleIsRefused)
{
    for (const char* parent : {"Hand", "Body"})
        ExpectRefused([&] { editor.SetParentAttributes(std::array{Id("Body")}, ToString(Id(parent))); },
                      "the parents form a cycle");
    EXPECT_FALSE(document.IsModified());
}

TEST_F(Edits, ATransactionIsOneStep)
{
    DocumentEditor::Transaction transaction(editor, "Plant");
    editor.SetField({AddObject(editor, "Bush"), 0}, "posX", "4");
    {
        const DocumentEditor::Transaction abandoned(editor, "Fell");
        editor.RemoveElements(std::array{Id("Tree")});
    }
    ExpectRefused([&] { editor.Undo(); }, "a transaction is open");
    transaction.Commit();
    const std::string planted = document.ToText();
    EXPECT_THAT(Outline(), HasSubstr("Tree Bush"));

    EXPECT_TRUE(editor.Undo());
    EXPECT_EQ(document.ToText(), original);
    EXPECT_EQ(editor.GetRedoLabel(), "Plant");
    EXPECT_TRUE(editor.Redo());
    EXPECT_EQ(document.ToText(), planted);

    editor.Undo();
    AddObject(editor, "Other");
    EXPECT_FALSE(editor.Redo());
}

TEST_F(Edits, ModifiedMeansDifferentFromWhatWasSaved)
{
    const TempFolder folder;
    AddObject(editor, "A");
    EXPECT_TRUE(document.IsModified());
    editor.Undo();
    EXPECT_FALSE(document.IsModified());
    editor.Redo();
    document.Save(folder / "a.xml");
    EXPECT_FALSE(document.IsModified());
    editor.Undo();
    EXPECT_TRUE(document.IsModified());
    AddObject(editor, "B");
    EXPECT_TRUE(document.IsModified());
}

TEST(Editing, Fault13_UndoRestoresSiblingOrder)
{
    std::string body = "<GameObject name='Top'><Script type='Aim' target='00000000000000c2'/></GameObject>";
    for (int child = 1; child <= 6; ++child)
        body += fmt::format("<GameObject id='00000000000000c{}' parent='Top'/>", child);
    Document document = ParseDocument(SceneOf(body));
    const std::string original = document.ToText();
    DocumentEditor editor(document);
    for (const ObjectId child : {ObjectId{0xc4}, ObjectId{0xc1}, ObjectId{0xc2}})
        editor.RemoveElements(std::array{child});
    EXPECT_EQ(document.GetObjects().size(), 4);

    EXPECT_TRUE(editor.Undo() && editor.Undo() && editor.Undo());
    EXPECT_EQ(document.ToText(), original);
    EXPECT_EQ(document.Resolve("00000000000000c2").object, 2);
}

TEST(Editing, KeepsWithinTheDepthLimit)
{
    Document document = ParseDocument(SceneOf(ChainOf(MaxHierarchyDepth) + "<GameObject name='Spare'/>"));
    const std::string original = document.ToText();
    const ObjectId deepest = ObjectNamed(document, "n0").id;
    const ObjectId spare = ObjectNamed(document, "Spare").id;
    DocumentEditor editor(document);
    EXPECT_THROW(AddObject(editor, "Deeper", deepest), Error);
    EXPECT_THROW(editor.SetParentAttributes({&spare, 1}, ToString(deepest)), Error);
    EXPECT_EQ(document.ToText(), original);
    EXPECT_EQ(ObjectNamed(document, "Spare").parent, NoObject);

    std::vector<ObjectId> chain;
    for (const DocumentObject& object : document.GetObjects().first(MaxHierarchyDepth))
        chain.push_back(object.id);
    editor.RemoveElements(chain);
    EXPECT_THAT(document.ToText(), Not(HasSubstr("parent")));
}

TEST(Editing, SettingAFieldDoesNotTouchTheObjectTable)
{
    Document document = ParseDocument(SceneOf("<GameObject name='A'><Transform/></GameObject>"));
    const DocumentObject* const table = document.GetObjects().data();
    DocumentEditor editor(document);
    editor.SetField({table->id, 0}, "posX", "1");
    EXPECT_EQ(document.GetObjects().data(), table);
    editor.Undo();
    EXPECT_EQ(document.GetObjects().data(), table);
}

TEST(Editing, NeedsStoredIds)
{
    Document document = ParseDocument(SceneOf("<GameObject/>"), MissingIds::Repeatable);
    EXPECT_THROW(DocumentEditor{document}, Error);
}

} // namespace
} // namespace tenon::test
