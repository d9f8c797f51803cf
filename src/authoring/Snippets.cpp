#include "Snippets.h"

#include "Document.h"
#include "Spelling.h"

#include <tenon/core/Error.h>

#include <fmt/core.h>

#include <unordered_set>

namespace tenon::editor
{
namespace
{

/// In every attribute, because nothing says which fields of a missing script are references.
void ReplaceIds(Element& element, const std::map<ObjectId, ObjectId>& ids)
{
    for (auto& [name, value] : element.attributes)
    {
        const bool namesAnotherFiles = element.name == "GameObject" && name == prefab_attribute::Source;
        if (const auto found = ids.find(TargetOf(value)); found != ids.end() && !namesAnotherFiles)
            value.replace(0, value.find('/'), ToString(found->second));
    }
    for (Element& child : element.children)
        ReplaceIds(child, ids);
}

/// "Cube" for "Cube (2)".
std::string_view WithoutNumber(std::string_view name)
{
    const std::size_t open = name.rfind(" (");
    const bool hasNumber = open != std::string_view::npos && name.ends_with(')') && name.size() > open + 3 &&
                           name.find_first_not_of("0123456789", open + 2) == name.size() - 1;
    return hasNumber ? name.substr(0, open) : name;
}

void NameApart(SceneSource& scene, Element& snippet, ObjectId parent)
{
    std::unordered_set<std::string> taken;
    for (const std::uint32_t sibling : scene.GetOutline().ChildrenOf(scene.GetOutline().IndexOf(parent)))
        taken.emplace(scene.Summarize(sibling).name);
    std::map<std::string, int> lastNumbers;
    for (Element* root : RootsOf(snippet))
    {
        if (root->Find("name") == nullptr)
            continue;
        std::string name = root->Get("name");
        for (const std::string stem(WithoutNumber(name)); !taken.insert(name).second;)
            name = fmt::format("{} ({})", stem, ++lastNumbers[stem]);
        root->Set("name", name);
    }
}

} // namespace

Element EmptySnippet()
{
    return {"Scene", {{"version", std::to_string(SceneFormatVersion)}}};
}

Element ParseSnippet(std::string text)
{
    Diagnostics diagnostics;
    const std::optional<Document> document = Document::Parse(std::make_shared<const std::string>(std::move(text)),
                                                             "clipboard", MissingIds::Random, diagnostics);
    if (!document)
        throw Error(fmt::format("that is not a part of a scene: {}", Trim(diagnostics.ToText())));
    Element snippet = Element::From(document->GetXml().document_element());
    snippet.name = "Scene";
    return snippet;
}

Element AsPlainObject(const ObjectState& state)
{
    Element object = state.attributes.ChangesFrom(ObjectDefaults());
    object.attributes.insert(object.attributes.begin(), {"id", ToString(state.id)});
    for (const ComponentState& component : state.components)
        object.children.push_back(component.element);
    return object;
}

std::vector<Element*> RootsOf(Element& snippet)
{
    std::vector<Element*> roots = snippet.GetItems("GameObject");
    std::erase_if(roots, [](const Element* object)
                  { return !object->Get("parent").empty() || object->Find(prefab_attribute::Instance) != nullptr; });
    return roots;
}

std::vector<ObjectId> RootIdsOf(Element& snippet)
{
    std::vector<ObjectId> ids;
    for (const Element* root : RootsOf(snippet))
        ids.push_back(TargetOf(root->Get("id")));
    return ids;
}

std::vector<ObjectId> AddSnippet(SceneSource& scene, Element snippet, ObjectId parent, ObjectId before)
{
    std::map<ObjectId, ObjectId> ids;
    for (const Element* object : snippet.GetItems("GameObject"))
        ids[TargetOf(object->Get("id"))] = RandomId();
    ReplaceIds(snippet, ids);
    NameApart(scene, snippet, parent);
    std::vector<ObjectId> roots = RootIdsOf(snippet);
    if (!roots.empty())
        scene.Add(std::move(snippet), parent, before);
    return roots;
}

} // namespace tenon::editor
