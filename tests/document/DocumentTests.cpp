#include "AddObject.h"
#include "DocumentText.h"
#include "TempFolder.h"
#include "XmlWriter.h"

#include <sys/resource.h>

namespace tenon::test
{
namespace
{

using testing::HasSubstr;
using testing::Not;

constexpr const char* Saved = R"(<Scene version="1" mood="calm">
    <!-- The arm turns. -->
    <GameObject id="00000000000000a1" name="Arm" parent="00000000000000a2">
        <Transform posX="0.1" posY="1e-05" posZ="-0" rotX="33.333332" rotY="+1.50f"/>
        <Animator clip="Wave"/>
        <Script type="Gone" stats.hp="3">
            <stops>
                <Item x="1" y="2" z="3"/>
            </stops>
        </Script>
    </GameObject>
    <GameObject id="00000000000000a2" name="Body" flavour="new">
        <Transform rotZ="45"/>
        <Hovercraft lift="9"/>
    </GameObject>
    <Weather rain="true"/>
</Scene>
)";

class FileSizeLimit
{
public:
    explicit FileSizeLimit(rlim_t bytes)
    {
        getrlimit(RLIMIT_FSIZE, &_old);
        const rlimit lowered{bytes, _old.rlim_max};
        setrlimit(RLIMIT_FSIZE, &lowered);
    }

    FileSizeLimit(const FileSizeLimit&) = delete;
    FileSizeLimit& operator=(const FileSizeLimit&) = delete;
    ~FileSizeLimit() { setrlimit(RLIMIT_FSIZE, &_old); }

private:
    rlimit _old{};
};

TEST(Document, ListsObjectsInFileOrder)
{
    const Document document = ParseDocument(Saved, MissingIds::Repeatable);
    const auto objects = document.GetObjects();
    ASSERT_EQ(objects.size(), 2);
    EXPECT_EQ(objects[0].id, ObjectId{0xa1});
    EXPECT_EQ(objects[0].parent, 1);
    EXPECT_EQ(objects[1].parent, NoObject);
    EXPECT_EQ(document.IndexOf(ObjectId{0xa2}), 1);
    EXPECT_EQ(document.IndexOf(ObjectId{0xa3}), NoObject);
    EXPECT_EQ(document.IndexOf(ObjectId::None), NoObject);
    EXPECT_EQ(ComponentTypeName(objects[0].element.child("Script")), "Gone");
    EXPECT_EQ(document.PlaceOf(objects[0].element.child("Script").first_child().first_child()).line, 8);
    EXPECT_EQ(document.PlaceOf(objects[1].element).file, "a.xml");
    EXPECT_EQ(*document.GetSourceText(), Saved);
    EXPECT_EQ(Document::CreateEmpty().ToText(), "<Scene version=\"1\"/>\n");
}

TEST(Document, Fault6_SavingChangesNoByte)
{
    const TempFolder folder;
    const std::filesystem::path path = folder.Write("a.xml", Saved);
    for (int round = 0; round < 100; ++round)
    {
        Diagnostics diagnostics;
        Document::Load(path, round % 2 == 0 ? MissingIds::Random : MissingIds::Repeatable, diagnostics)
            .value()
            .Save(path);
        ASSERT_EQ(folder.Read("a.xml"), Saved);
    }
}

TEST(Document, Fault7_ByteOrderMarkAndCrlfChangeNothing)
{
    const std::string prefab = "<Prefab version=\"1\">\n    <!-- two\n lines -->\n</Prefab>\n";
    for (const std::string& clean : {std::string(Saved), prefab})
    {
        std::string crlf;
        for (const char letter : clean)
            crlf += letter == '\n' ? "\r\n" : std::string(1, letter);
        for (const std::string& text : {"\xef\xbb\xbf" + clean, crlf, "\xef\xbb\xbf" + crlf})
            EXPECT_EQ(ParseDocument(text).ToText(), clean);
    }
}

TEST(Document, Fault8_AnEditLeavesUnknownThingsAlone)
{
    Document document = ParseDocument(Saved);
    DocumentEditor(document).SetField({ObjectId{0xa2}, 0}, "rotZ", "90");
    std::string expected = Saved;
    EXPECT_EQ(document.ToText(), expected.replace(expected.find("\"45\""), 4, "\"90\""));
}

TEST(Document, Fault9_AFailedSaveKeepsTheOldFile)
{
    const TempFolder folder;
    const std::filesystem::path path = folder.Write("a.xml", Saved);
    Document document = ParseDocument(Saved);
    DocumentEditor editor(document);
    AddObject(editor, "New");
    {
        const FileSizeLimit limit(200);
        EXPECT_THAT([&] { document.Save(path); }, testing::ThrowsMessage<Error>(HasSubstr("a.xml")));
    }
    EXPECT_EQ(folder.Read("a.xml"), Saved);
    EXPECT_TRUE(document.IsModified());

    document.Save(path);
    EXPECT_EQ(folder.Read("a.xml"), document.ToText());
    EXPECT_FALSE(document.IsModified());
}

const std::string Typed = SceneOf("<GameObject name='A' parent='B'><Script type='S'/><Script type='T'/>"
                                  "<Script type='S'/></GameObject><GameObject name='B'/>");

TEST(Document, RepeatableIdsStayOutOfTheXmlAndOutOfFiles)
{
    const Document document = ParseDocument(Typed, MissingIds::Repeatable);
    const DocumentObject& object = document.GetObjects()[1];
    EXPECT_EQ(object.id, DeriveId(HashText("B"), 1));
    EXPECT_FALSE(object.idIsStored);
    EXPECT_EQ(document.IndexOf(object.id), 1);
    EXPECT_NE(document.Resolve(ToString(object.id)).problem, "");
    EXPECT_THAT(WriteXml(document.GetXml()), Not(HasSubstr("id=")));

    const Document saved = ParseDocument(document.ToText(), MissingIds::Repeatable);
    EXPECT_TRUE(saved.GetObjects()[1].idIsStored);
    EXPECT_NE(saved.GetObjects()[1].id, object.id);
    EXPECT_EQ(saved.GetObjects()[0].parent, 1);
}

TEST(Document, ADerivedIdGivesWayToAStoredOne)
{
    const ObjectId taken = DeriveId(HashText("A"), 0);
    const Document document = ParseDocument(
        SceneOf(fmt::format("<GameObject name='A'/><GameObject id='{}'/>", ToString(taken))), MissingIds::Repeatable);
    EXPECT_EQ(document.IndexOf(taken), 1);
    EXPECT_EQ(document.IndexOf(document.GetObjects()[0].id), 0);
}

TEST(Document, RandomIdsAreFilledIn)
{
    const Document document = ParseDocument(Typed);
    const auto objects = document.GetObjects();
    EXPECT_NE(objects[0].id, ParseDocument(Typed).GetObjects()[0].id);
    EXPECT_TRUE(objects[0].idIsStored);
    EXPECT_THAT(document.ToText(), HasSubstr(fmt::format(R"(<GameObject id="{}" name="A" parent="{}">)",
                                                         ToString(objects[0].id), ToString(objects[1].id))));
    const pugi::xml_node first = objects[0].element.first_child();
    EXPECT_NE(StoredIdOf(first), ObjectId::None);
    EXPECT_EQ(StoredIdOf(first.next_sibling()), ObjectId::None);
    EXPECT_THAT(StoredIdOf(objects[0].element.last_child()), Not(testing::AnyOf(ObjectId::None, StoredIdOf(first))));
    EXPECT_EQ(ParseDocument(document.ToText()).ToText(), document.ToText());
}

TEST(Document, ResolvesReferences)
{
    const Document document = ParseDocument(SceneOf(R"(
        <GameObject id="00000000000000a0" name="Door">
            <Light/><Script type="Lock" id="00000000000000c1"/><Script type="Lock" id="00000000000000c2"/>
            <Script type="Hinge"/>
        </GameObject>
        <GameObject name="In/Out"><Camera/></GameObject>
        <GameObject name="Twin"/><GameObject name="Twin"/>
        <GameObject name="Door/Frame"/><GameObject name="Door/Hinge"/>)"));
    const auto found = [&](std::string_view reference)
    {
        const ReferenceTarget target = document.Resolve(reference);
        EXPECT_EQ(target.object == NoObject, !target.problem.empty());
        return target.problem.empty() ? fmt::format("{} {}{}", target.object, ComponentTypeName(target.component),
                                                    target.component.attribute("id").value())
                                      : target.problem;
    };
    EXPECT_EQ(found("Door"), "0 ");
    EXPECT_EQ(found(" 00000000000000A0 "), "0 ");
    EXPECT_EQ(found("Door/Light"), "0 Light");
    EXPECT_EQ(found("Door/Transform"), "0 ");
    EXPECT_EQ(found("00000000000000a0/Hinge"), "0 Hinge");
    EXPECT_EQ(found("Door/00000000000000c2"), "0 Lock00000000000000c2");
    EXPECT_EQ(found("In/Out"), "1 ");
    EXPECT_EQ(found("In/Out/Camera"), "1 Camera");
    EXPECT_EQ(found("Door/Frame"), "4 ");

    EXPECT_EQ(found("Dor"), "no object is named 'Dor' (did you mean 'Door'?)");
    EXPECT_EQ(found("Dor/Light"), "no object is named 'Dor' (did you mean 'Door'?)");
    EXPECT_EQ(found("In/Otu"), "no object is named 'In/Otu' (did you mean 'In/Out'?)");
    EXPECT_EQ(found("00000000000000ff/Light"), "no object has the id 00000000000000ff");
    EXPECT_EQ(found("Door/Ligth"), "'Door' has no component 'Ligth' (did you mean 'Light'?)");
    EXPECT_THAT(found(""), HasSubstr("no object is named ''"));
    EXPECT_THAT(found("Twin"), HasSubstr("2 objects are named 'Twin'"));
    EXPECT_THAT(found("Door/Lock"), HasSubstr("2 components of type Lock"));
    EXPECT_THAT(found("Door/Hinge"), HasSubstr("is both"));
}

TEST(Document, RefusesOtherRootsAndVersions)
{
    EXPECT_THAT(ErrorsOf("<scene version='1'/>"), HasSubstr("the root element is <scene> (did you mean 'Scene'?)"));
    EXPECT_THAT(ErrorsOf("\n<Scene version='2'/>"), HasSubstr("a.xml:2: error: the file is in version 2"));
    for (const std::string version : {"0", "-1", "one", "1.5", ""})
        EXPECT_THAT(ErrorsOf("<Scene version='" + version + "'/>"), HasSubstr("write <Scene version=\"1\">"));
}

TEST(Document, NotesEveryErrorWithItsLine)
{
    const std::string errors = ErrorsOf(SceneOf(R"(<GameObject id="12" name="Short"/>
        <GameObject id="00000000000000a1" name="First"/>
        <GameObject id="00000000000000A1" name="Copy"/>
        <GameObject name="Orphan" parent="Frist"/>
        <GameObject name="Twin"/><GameObject name="Twin"/><GameObject name="Torn" parent="Twin"/>
        <GameObject name="Tail" parent="A"/><GameObject name="A" parent="B"/><GameObject name="B" parent="A"/>
        <GameObject name="Self" parent="Self"/>
        <GameObject name="Outer"><GameObject name="Inner"/></GameObject>
        <GameObject name="Blank"><Script speed="1"/><Script type="S" id="x"/></GameObject>
        <GameObject name="Pair"><Transform id="00000000000000c1"/><Script type="S" id="00000000000000c1"/></GameObject>)"));
    for (const char* error : {
             ":2: error: the id \"12\" on 'Short' is not 16 hexadecimal digits",
             ":4: error: 'Copy' has the id 00000000000000a1, and so has 'First' on line 3",
             ":5: error: the parent of 'Orphan': no object is named 'Frist' (did you mean 'First'?)",
             ":6: error: the parent of 'Torn': 2 objects are named 'Twin'",
             ":7: error: the parents form a cycle: 'A' -> 'B' -> 'A'",
             ":8: error: the parents form a cycle: 'Self' -> 'Self'",
             ":9: error: 'Inner' is nested in 'Outer'; objects are a flat list, so move it out and give it parent=",
             ":10: error: a <Script> of 'Blank' has no type",
             ":10: error: the id \"x\" on 'Blank'",
             ":11: error: two components of 'Pair' have the id 00000000000000c1",
         })
        EXPECT_THAT(errors, HasSubstr(error));
    EXPECT_EQ(std::ranges::count(errors, '\n'), 10);
}

TEST(Document, WarnsOfAnUnknownElementBesideTheObjects)
{
    EXPECT_THAT(WarningsOf(SceneOf("<Gameobject/>")),
                HasSubstr(":2: warning: <Gameobject> is not an element of <Scene> (did you mean 'GameObject'?)"));
}

TEST(Document, AnEarlierErrorDoesNotFailALoad)
{
    Diagnostics diagnostics;
    diagnostics.Error({}, "about another file");
    EXPECT_TRUE(TryParse(Saved, diagnostics));
}

TEST(Document, LimitsTheDepth)
{
    EXPECT_EQ(WarningsOf(SceneOf(ChainOf(10'000))), "");
    EXPECT_EQ(ErrorsOf(SceneOf(ChainOf(10'002))),
              "a.xml:3: error: 'n1' is more than 10000 levels deep in the hierarchy; flatten it\n");
}

TEST(Document, NamesOnlyTheStartOfALongCycle)
{
    std::string ring = ChainOf(20'000);
    ring.insert(ring.rfind("/>"), " parent='n0'");
    EXPECT_THAT(ErrorsOf(SceneOf(ring)), HasSubstr("'n7' -> 19992 more -> 'n0'"));
}

TEST(Document, LimitsTheNumberOfObjects)
{
    std::string body;
    for (std::size_t i = 0; i <= MaxObjectCount; ++i)
        body += "<GameObject/>\n";
    EXPECT_THAT(ErrorsOf(SceneOf(body)), HasSubstr(":2000002: error: the file has more than 2000000 objects"));
}

TEST(Document, StopsSuggestingNamesBeforeItTurnsQuadratic)
{
    std::string body;
    for (int i = 0; i < 20'000; ++i)
        body += fmt::format("<GameObject name='a{0}' parent='b{0}'/>\n", i);
    Diagnostics diagnostics;
    TryParse(SceneOf(body), diagnostics);
    ASSERT_EQ(diagnostics.GetErrorCount(), 20'000);
    EXPECT_THAT(diagnostics.GetAll().front().message, HasSubstr("did you mean"));
    EXPECT_THAT(diagnostics.GetAll().back().message, Not(HasSubstr("did you mean")));
}

} // namespace
} // namespace tenon::test
