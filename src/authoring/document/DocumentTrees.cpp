// DocumentScene's edits of whole objects.

#include "DocumentScene.h"

#include "Poses.h"
#include "Snippets.h"
#include "prefabs/SiblingOrder.h"

#include <tenon/core/Error.h>

#include <fmt/core.h>

#include <algorithm>

namespace tenon::editor
{
namespace
{

using Families = std::map<ObjectId, std::vector<ObjectId>>;

/// The children that the parents of these have now.
Families FamiliesAround(const Outline& outline, std::span<const ObjectId> objects)
{
    Families families;
    for (const ObjectId object : objects)
        if (const ObjectId parent = outline.ParentOf(object); !families.contains(parent))
            families[parent] = outline.ChildrenOf(parent);
    return families;
}

std::vector<ObjectId> WithInserted(std::vector<ObjectId> family, std::span<const ObjectId> added, ObjectId before)
{
    const std::set<ObjectId> isAdded(added.begin(), added.end());
    const auto place = std::ranges::find(family, before);
    const auto stayBefore = std::count_if(family.begin(), place, [&](ObjectId id) { return !isAdded.contains(id); });
    std::erase_if(family, [&](ObjectId id) { return isAdded.contains(id); });
    family.insert(family.begin() + stayBefore, added.begin(), added.end());
    return family;
}

} // namespace

ObjectId DocumentScene::ParentOrRoot(ObjectId parent)
{
    const std::span<const std::uint32_t> roots = GetOutline().ChildrenOf(NoObject);
    return parent == ObjectId::None && IsPrefab() && !roots.empty() ? GetOutline().IdOf(roots[0]) : parent;
}

std::vector<ObjectId> DocumentScene::ElementsOfTrees(Objects tops)
{
    const Outline& outline = GetOutline();
    std::map<ObjectId, std::vector<ObjectId>> overrides = _view.ListOverrides();
    std::vector<ObjectId> elements;
    for (const ObjectId top : tops)
        for (const std::uint32_t object : outline.TreeOf(outline.Require(top)))
        {
            if (_view.RoleOf(object) == PrefabRole::Inner)
                continue;
            elements.push_back(outline.IdOf(object));
            if (const auto found = overrides.find(outline.IdOf(object)); found != overrides.end())
                elements.insert(elements.end(), found->second.begin(), found->second.end());
        }
    return elements;
}

ObjectId DocumentScene::FindPlace(ObjectId parent, ObjectId before, const std::set<ObjectId>& moving)
{
    const Outline& outline = GetOutline();
    for (; before != ObjectId::None; before = outline.NextSiblingOf(before))
        if (_view.RoleOf(outline.Require(before)) != PrefabRole::Inner && !moving.contains(before))
            return before;
    if (parent == ObjectId::None)
        return ObjectId::None;
    std::size_t next = 0;
    for (const std::uint32_t object : outline.TreeOf(outline.Require(parent)))
        if (const ObjectId element = StoredIdOf(_view.ElementOf(object));
            element != ObjectId::None && !moving.contains(element))
            next = std::max<std::size_t>(next, _document.IndexOf(element) + 1);
    const std::span<const DocumentObject> all = _document.GetObjects();
    while (next < all.size() && moving.contains(all[next].id))
        ++next;
    return next < all.size() ? all[next].id : ObjectId::None;
}

void DocumentScene::KeepOrder(ObjectId parent, std::vector<ObjectId> wanted)
{
    const auto hasLeft = [&](ObjectId id)
    { return GetOutline().IndexOf(id) == NoObject || GetOutline().ParentOf(id) != parent; };
    std::erase_if(wanted, hasLeft);
    if (wanted.empty() || wanted == GetOutline().ChildrenOf(parent))
        return;
    std::vector<ObjectId> placed;
    for (const ObjectId id : wanted)
        if (const pugi::xml_node element = _view.ElementOf(GetOutline().Require(id));
            element.attribute(SiblingIndexAttribute))
            placed.push_back(StoredIdOf(element));
    for (const ObjectId element : placed)
        _editor.ClearObjectAttribute(element, SiblingIndexAttribute);

    std::vector<std::uint64_t> places;
    for (const ObjectId id : wanted)
        places.push_back(GetOutline().RowOf(GetOutline().Require(id)));
    const std::vector<bool> isOut = FindOutOfOrder(places);
    for (std::size_t i = 0; i < wanted.size(); ++i)
        if (isOut[i])
            _editor.SetObjectAttribute(ClaimElement(wanted[i]), SiblingIndexAttribute, std::to_string(i));
}

void DocumentScene::Add(Element scene, ObjectId parent, ObjectId before)
{
    parent = ParentOrRoot(parent);
    PinReferences();
    const std::vector<ObjectId> family = WithInserted(GetOutline().ChildrenOf(parent), RootIdsOf(scene), before);
    const std::string parentText = parent != ObjectId::None ? ToString(ClaimElement(parent)) : "";
    for (Element* root : RootsOf(scene))
        if (!parentText.empty())
            root->Set("parent", parentText);
    for (Element* object : scene.GetItems("GameObject"))
        for (Element& component : object->children)
            ClaimTargets(TypeNameOf(component), component);

    const bool wasSound = _view.GetProblem().empty();
    pugi::xml_document xml;
    _editor.InsertElements(scene.AppendTo(xml.root()), FindPlace(parent, before, {}));
    if (wasSound && !_view.GetProblem().empty())
        throw Error(_view.GetProblem());
    KeepOrder(parent, family);
}

void DocumentScene::Remove(Objects objects)
{
    const Outline& outline = GetOutline();
    const std::vector<ObjectId> tops = outline.TopsOf(objects);
    if (IsPrefab() && outline.ChildrenOf(ObjectId::None).size() == 1 && tops == outline.ChildrenOf(ObjectId::None))
        throw Error("cannot delete a prefab's root");
    const Families families = FamiliesAround(outline, tops);
    const std::vector<ObjectId> elements = ElementsOfTrees(tops);

    // What a prefab gave goes with its parent, unless an override has a say.
    std::vector<ObjectId> struck;
    for (const ObjectId top : tops)
        for (const std::uint32_t object : outline.TreeOf(outline.Require(top)))
            if (_view.RoleOf(object) == PrefabRole::Inner &&
                !outline.IsWithin(_view.EntryOf(object).instance, outline.Require(top)) &&
                (outline.IdOf(object) == top || _view.ElementOf(object).attribute("parent")))
                struck.push_back(outline.IdOf(object));
    for (ObjectId& object : struck)
        object = ClaimElement(object);
    _editor.SetParentAttributes(struck, std::nullopt);
    for (const ObjectId element : struck)
        _editor.SetObjectAttribute(element, prefab_attribute::Change, "remove");
    _editor.RemoveElements(elements);
    for (const auto& [parent, children] : families)
        KeepOrder(parent, children);
}

void DocumentScene::Replace(ObjectId object, Element scene)
{
    const ObjectId parent = GetOutline().ParentOf(object);
    const std::vector<ObjectId> family = GetOutline().ChildrenOf(parent);
    const std::size_t row = GetOutline().RowOf(GetOutline().Require(object));
    _editor.RemoveElements(ElementsOfTrees({&object, 1}));
    Add(std::move(scene), parent, row + 1 < family.size() ? family[row + 1] : ObjectId::None);
    KeepOrder(parent, family);
}

void DocumentScene::Rehang(Objects objects, ObjectId parent, ObjectId before)
{
    parent = ParentOrRoot(parent);
    const Outline& outline = GetOutline();
    const std::vector<ObjectId> tops = outline.TopsOf(objects);
    std::vector<ObjectId> newcomers;
    for (const ObjectId top : tops)
    {
        const std::uint32_t object = outline.Require(top);
        if (outline.IsWithin(outline.IndexOf(parent), object))
            throw Error(fmt::format("cannot put '{}' inside itself", Summarize(object).name));
        if (_view.RoleOf(object) == PrefabRole::Inner &&
            !outline.IsWithin(outline.IndexOf(parent), _view.EntryOf(object).instance))
            throw Error(
                fmt::format("cannot take '{}' out of its prefab instance; unpack that first", Summarize(object).name));
        if (outline.ParentOf(top) != parent)
            newcomers.push_back(top);
    }
    Families families = FamiliesAround(outline, tops);
    families[parent] = WithInserted(outline.ChildrenOf(parent), tops, before);
    if (families[parent] == outline.ChildrenOf(parent))
        return;

    const auto parentText = parent != ObjectId::None ? std::optional(ToString(ClaimElement(parent))) : std::nullopt;
    for (ObjectId& object : newcomers)
        object = ClaimElement(object);
    const std::vector<ObjectId> elements = ElementsOfTrees(tops);
    _editor.MoveElements(elements, FindPlace(parent, before, {elements.begin(), elements.end()}));
    _editor.SetParentAttributes(newcomers, parentText);
    for (const auto& [owner, children] : families)
        KeepOrder(owner, children);
}

void DocumentScene::Move(Objects objects, ObjectId parent, ObjectId before)
{
    parent = ParentOrRoot(parent);
    const Matrix3x4 space = WorldMatrixOf(*this, parent);
    std::map<ObjectId, Element> changes;
    for (const ObjectId top : GetOutline().TopsOf(objects))
        if (const ObjectId old = GetOutline().ParentOf(top); old != parent)
            changes[top] = KeepInPlace(Describe(top)->components[0].element, WorldMatrixOf(*this, old), space);
    Rehang(objects, parent, before);
    for (auto& [top, fields] : changes)
    {
        SetFields({top, "Transform"}, std::move(fields));
        SetAttribute(top, "bone", "");
    }
}

Element DocumentScene::Extract(Objects objects)
{
    const Outline& outline = GetOutline();
    const std::vector<ObjectId> tops = outline.TopsOf(objects);
    std::map<ObjectId, std::vector<ObjectId>> overrides = _view.ListOverrides();
    Element scene = EmptySnippet();
    const auto copyElement = [&](ObjectId id)
    {
        pugi::xml_node node = _document.GetObjects()[_document.IndexOf(id)].element;
        const std::size_t start = scene.children.size();
        for (scene.children.push_back(Element::From(node));
             (node = node.previous_sibling()).type() == pugi::node_comment;)
            scene.children.insert(scene.children.begin() + static_cast<std::ptrdiff_t>(start), Element::From(node));
        for (Element& component : scene.children.back().children)
        {
            _types->Modernize(component);
            _types->VisitReferences(TypeNameOf(component), component,
                                    [this](std::string& text) { text = DocumentView::PinReference(_document, text); });
        }
    };

    for (const ObjectId top : tops)
    {
        // A prefab's object whose instance stays behind becomes a plain one.
        const auto isCutOff = [&](std::uint32_t object)
        {
            return _view.RoleOf(object) == PrefabRole::Inner &&
                   !outline.IsWithin(_view.EntryOf(object).instance, outline.Require(top));
        };
        for (const std::uint32_t object : outline.TreeOf(outline.Require(top)))
        {
            const ObjectId id = outline.IdOf(object);
            if (isCutOff(object))
                scene.children.push_back(AsPlainObject(_view.Describe(object)));
            else if (_view.RoleOf(object) != PrefabRole::Inner)
                copyElement(id);
            else
                continue;
            if (id == top)
                std::erase_if(scene.children.back().attributes, [](const Element::Attribute& attribute)
                              { return attribute.first == "parent" || attribute.first == SiblingIndexAttribute; });
            else if (isCutOff(outline.ParentOf(object)) || isCutOff(object))
                scene.children.back().Set("parent", ToString(outline.ParentOf(id)));
            for (const ObjectId element : overrides[id])
            {
                copyElement(element);
                scene.children.back().Set(prefab_attribute::Instance, ToString(id));
            }
        }
    }
    return scene;
}

void DocumentScene::Copy(Objects objects, std::function<void(std::string)> receive)
{
    receive(Extract(objects).ToXml() + '\n');
}

void DocumentScene::Duplicate(Objects objects, std::function<void(std::vector<ObjectId>)> receive)
{
    Families groups;
    for (const ObjectId top : GetOutline().TopsOf(objects))
        groups[GetOutline().ParentOf(top)].push_back(top);
    std::vector<ObjectId> copies;
    for (const auto& [parent, tops] : groups)
    {
        const ObjectId before =
            ParentOrRoot(parent) == parent ? GetOutline().NextSiblingOf(tops.back()) : ObjectId::None;
        std::ranges::copy(AddSnippet(*this, Extract(tops), parent, before), std::back_inserter(copies));
    }
    receive(copies);
}

} // namespace tenon::editor
