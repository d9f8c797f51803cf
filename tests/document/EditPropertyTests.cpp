#include "AddObject.h"
#include "DocumentText.h"
#include "Property.h"

namespace tenon::test
{
namespace
{

constexpr const char* Start = R"(<!-- head --><Scene version="1">
    <GameObject name="C" parent="B"><Transform posX="1" a="" b="2"/><!-- in --><Script type="S" a="1"/></GameObject>
    <!-- one --><!-- two --><GameObject name="A" tag="t"><Light a="1"><b><Item value="1"/></b>text</Light></GameObject>
    <Unknown/>stray<GameObject name="B" parent="A"><Script type="S"/><Script type="S"/></GameObject>
    <!-- three --><GameObject name="D"/><!-- tail --></Scene>)";

void Edit(const Document& document, DocumentEditor& editor, const Dice& dice)
{
    static constexpr std::array Names{"a", "b", "posX", "name", "tag"};
    static constexpr std::array Values{"", "1", "A", "a value longer than any before it", "<&\"\n"};
    static constexpr std::array Elements{"<Light/>", "<Script type='S'/>", "<BoxCollider a='1'/>", "<b><Item/></b>"};

    std::vector<ObjectId> ids{ObjectId::None};
    for (const DocumentObject& object : document.GetObjects())
        ids.push_back(object.id);
    const ObjectId object = Pick(ids, dice[1]);
    const ComponentAddress component{object, dice[2] % 3U};
    const ObjectId sibling = dice[3] % 2 == 0 ? ObjectId::None : Pick(ids, dice[3] / 2U);
    pugi::xml_document element;
    element.load_string(Pick(Elements, dice[3]));

    switch (dice[0] % 12)
    {
    case 0: return editor.SetField(component, Pick(Names, dice[3]), Pick(Values, dice[3] / 5U));
    case 1: return editor.ClearField(component, Pick(Names, dice[3]));
    case 2: return editor.SetList(component, element.first_child());
    case 3: return editor.SetObjectAttribute(object, Pick(Names, dice[2]), Pick(Values, dice[3]));
    case 4: return editor.ClearObjectAttribute(object, Pick(Names, dice[2]));
    case 5: return static_cast<void>(editor.AddComponent(object, element.first_child()));
    case 6: return editor.RemoveComponent(component);
    case 7:
    case 8: return static_cast<void>(AddObject(editor, Pick(Values, dice[2]), object, sibling));
    case 9: return editor.RemoveElements({&object, 1});
    case 10: return editor.MoveElements({&object, 1}, sibling);
    default:
        return editor.SetParentAttributes({&object, 1},
                                          sibling != ObjectId::None ? std::optional(ToString(sibling)) : std::nullopt);
    }
}

/// The table that the editor keeps must be the one that loading the text would give.
void CheckAgainstReload(const Document& document)
{
    const Document loaded = ParseDocument(document.ToText());
    const auto links = [](const DocumentObject& object) { return std::pair(object.id, object.parent); };
    RC_ASSERT(std::ranges::equal(document.GetObjects(), loaded.GetObjects(), {}, links, links));
    RC_ASSERT(loaded.ToText() == document.ToText());
}

void CheckHistory(const std::vector<std::array<Dice, 2>>& transactions)
{
    Document document = ParseDocument(Start);
    DocumentEditor editor(document);
    std::vector<std::string> states{document.ToText()};
    for (const std::array<Dice, 2>& edits : transactions)
    {
        const std::string label = std::to_string(states.size());
        try
        {
            DocumentEditor::Transaction transaction(editor, label);
            for (const Dice& dice : edits)
                Edit(document, editor, dice);
            transaction.Commit();
        }
        catch (const Error&)
        {
            RC_ASSERT(editor.GetUndoLabel() != label);
        }
        if (editor.GetUndoLabel() == label)
            states.push_back(document.ToText());
        RC_ASSERT(document.ToText() == states.back());
        CheckAgainstReload(document);
    }

    std::size_t at = states.size() - 1;
    while (editor.Undo())
        RC_ASSERT(document.ToText() == states.at(--at));
    RC_ASSERT(at == 0U && !document.IsModified());
    while (editor.Redo())
        RC_ASSERT(document.ToText() == states.at(++at));
    RC_ASSERT(at == states.size() - 1);
    CheckAgainstReload(document);
}

TEST(Editing, AnyRunOfEditsUndoesAndRedoesToTheSameBytes)
{
    CheckProperty(CheckHistory, 200);
}

} // namespace
} // namespace tenon::test
