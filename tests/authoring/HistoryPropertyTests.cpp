#include "AuthoringTest.h"

#include "ComponentEdits.h"
#include "Snippets.h"
#include "Templates.h"
#include "document/PrefabEdits.h"
#include "files/AssetFiles.h"

#include <rapidcheck.h>

namespace tenon::test
{
namespace
{

/// What to do, and three numbers that choose to what.
using RandomEdit = std::array<std::uint16_t, 4>;

class RandomEditor : public Bench
{
public:
    RandomEditor()
    {
        Open(R"(<!-- two cars --><GameObject name="A" prefab="Car.prefab"/><GameObject name="B" prefab="Car.prefab"/>
            <GameObject instance="B" source="Seat"><Transform posX="2"/></GameObject>
            <GameObject name="Dog" odd="1"><Script type="Follow" pace="2" target="Post"><stops><Item at="A"/></stops></Script>
                <Script type="Lost" x="1"/></GameObject>
            <!-- where it waits --><GameObject name="Post" parent="Dog"><Light/></GameObject>)");
    }

    std::map<std::string, std::string> ReadAllFiles()
    {
        std::map<std::string, std::string> files;
        for (const std::filesystem::path& file : ListFiles(folder.GetPath()))
            files[file] = file == workspace->GetFile() ? Text() : folder.Read(file);
        return files;
    }

    /// One that is refused must change nothing.
    void Make(const RandomEdit& edit)
    {
        const auto before = ReadAllFiles();
        try
        {
            edit[0] % 16 == 15 ? workspace->Undo() : workspace->Do("Edit", [&] { Apply(edit); });
        }
        catch (const Error&)
        {
            RC_ASSERT(ReadAllFiles() == before);
        }
        RC_ASSERT(Scene().GetView().GetProblem() == "");
    }

private:
    /// Sometimes None.
    ObjectId Pick(std::uint32_t number)
    {
        const Outline& outline = Scene().GetOutline();
        return outline.IdOf(number % (outline.GetCount() + 1) - 1);
    }

    void Move(ObjectId object, ObjectId parent, std::size_t place)
    {
        std::vector<ObjectId> family = Scene().GetOutline().ChildrenOf(parent);
        std::erase(family, object);
        place %= family.size() + 1;
        Scene().Move(std::array{object}, parent, place < family.size() ? family[place] : ObjectId::None);
        family.insert(family.begin() + static_cast<std::ptrdiff_t>(place), object);
        RC_ASSERT(Scene().GetOutline().ChildrenOf(parent) == family);
    }

    void KeepingTheMeaning(FunctionRef<void()> edit)
    {
        const std::string meaning = Meaning();
        edit();
        RC_ASSERT(Meaning() == meaning);
    }

    void Apply(const RandomEdit& edit)
    {
        const ObjectId object = Pick(edit[1]);
        const ObjectId other = Pick(edit[2]);
        const std::string number = std::to_string(edit[3]);
        const ObjectState state = Scene().GetView().Describe(Scene().GetOutline().Require(object));
        switch (edit[0] % 16)
        {
        case 0: return Scene().SetAttribute(object, edit[2] % 2 == 0 ? "name" : "tag", "<이름 " + number + "&\n");
        case 1: return Scene().SetFields({object, "Transform"}, {"", {{"posX", number}, {"rotY", "90"}}});
        case 2: return Scene().SetFields({object, "Follow"}, {"", {{"speed", number}, {"target", ToString(other)}}});
        case 3: return AddComponentByName(Scene(), object, types.GetSchema().components[edit[2] % 8].name);
        case 4: return RemoveUnrequired(Scene(), state.components[edit[2] % state.components.size()].key);
        case 5: return Scene().Remove(std::array{object});
        case 6:
        case 7: return Move(object, other, edit[3]);
        case 8: return Scene().Duplicate(std::array{object, other}, [](const auto&) {});
        case 9: return static_cast<void>(AddSnippet(Scene(), CreateSnippet(types, "Wheel.prefab", {}), other));
        case 10:
            return KeepingTheMeaning([&]
                                     { MakePrefab(*workspace, object, FindFreePath(folder.GetPath(), "New.prefab")); });
        case 11: return KeepingTheMeaning([&] { UnpackInstance(*workspace, state.instance); });
        case 12: return RevertInstance(*workspace, state.instance);
        case 13: return ApplyInstance(*workspace, state.instance);
        default: return KeepingTheMeaning([&] { MoveAsset(*workspace, "Car.prefab", "cars/Old Car.prefab"); });
        }
    }
};

void CheckRunOfEdits()
{
    RandomEditor editor;
    const auto original = editor.ReadAllFiles();
    for (const RandomEdit& edit :
         *rc::gen::container<std::vector<RandomEdit>>(rc::gen::resize(100, rc::gen::arbitrary<RandomEdit>())))
        editor.Make(edit);

    const auto edited = editor.ReadAllFiles();
    const std::vector<Journal::Recovery> recovered = Journal::FindAll(editor.folder.GetPath());
    RC_ASSERT((recovered.empty() ? editor.folder.Read("main.xml") : recovered[0].text) == editor.Text());

    int stepCount = 0;
    for (; !editor.workspace->GetUndoLabel().empty(); ++stepCount)
        editor.workspace->Undo();
    RC_ASSERT(editor.ReadAllFiles() == original);
    RC_ASSERT(editor.folder.Read("main.xml") == original.at("main.xml"));
    while (stepCount-- > 0)
        editor.workspace->Redo();
    RC_ASSERT(editor.ReadAllFiles() == edited);
    RC_ASSERT(editor.log.Take() == "");
}

} // namespace

TEST(EditorHistory, AnyRunOfEditsIsJournalledAndUndoneToTheOriginalBytes)
{
    rc::detail::TestParams parameters = rc::detail::configuration().testParams;
    parameters.maxSize = 25;
    if (std::getenv("RC_PARAMS") == nullptr)
        parameters.seed = 1;
    const rc::detail::TestResult result =
        rc::detail::checkTestable(CheckRunOfEdits, rc::detail::TestMetadata{}, parameters);
    std::ostringstream report;
    rc::detail::printResultMessage(result, report);
    EXPECT_TRUE(result.is<rc::detail::SuccessResult>()) << report.str();
}

} // namespace tenon::test
