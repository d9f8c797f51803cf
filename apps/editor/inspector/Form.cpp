#include "Form.h"

namespace tenon::editor
{
namespace
{

std::vector<const Element*> ItemsIn(const Element& owner, const std::string& list)
{
    const Element* holder = list.empty() ? &owner : owner.FindChild(list);
    return holder != nullptr ? holder->GetItems() : std::vector<const Element*>();
}

} // namespace

Element& ListIn(Element& owner, const std::string& list)
{
    return list.empty() ? owner : owner.GetChild(list);
}

Place Place::Item(const std::string& list, std::size_t index, const ValueSchema& item) const
{
    Place inner = *this;
    inner._path.push_back({list, index, &GetTypes().SpellingOfItem(item)});
    return inner;
}

const Element* Place::Find(const Element& top) const
{
    const Element* element = &top;
    for (const Step& step : _path)
    {
        const Element* holder = step.list.empty() ? element : element->FindChild(step.list);
        if (holder == nullptr)
            return nullptr;
        const auto item = std::ranges::find_if(holder->children, [left = step.index](const Element& child) mutable
                                               { return child.name == "Item" && left-- == 0; });
        if (item == holder->children.end())
            return nullptr;
        element = &*item;
    }
    return element;
}

const Element& Place::GetDefaults() const
{
    return (_path.empty() ? GetTypes().SpellingOf(_form->type) : *_path.back().spelling).defaults;
}

std::vector<std::string> Place::ReadAll(const std::string& leaf) const
{
    std::vector<std::string> values;
    for (const Element& top : _form->elements)
    {
        const Element* element = Find(top);
        const std::string* value = element != nullptr ? element->Find(leaf) : nullptr;
        values.push_back(value != nullptr ? *value : GetDefaults().Get(leaf));
    }
    return values;
}

std::optional<std::string> Place::Read(const std::string& leaf) const
{
    const std::vector<std::string> values = ReadAll(leaf);
    if (values.empty() || std::ranges::count(values, values[0]) != std::ssize(values))
        return std::nullopt;
    return values[0];
}

std::size_t Place::CountItems(const std::string& list) const
{
    std::size_t count = _form->elements.empty() ? 0 : SIZE_MAX;
    for (const Element& top : _form->elements)
        count = std::min(count, Find(top) != nullptr ? ItemsIn(*Find(top), list).size() : 0);
    return count;
}

std::vector<std::string> Place::TopLeavesOf(const std::vector<std::string>& leaves) const
{
    return _path.empty() ? leaves : std::vector{_path[0].list};
}

bool Place::IsOverridden(const std::vector<std::string>& leaves) const
{
    return _path.empty() &&
           std::ranges::any_of(leaves, [this](const std::string& leaf) { return _form->overridden.contains(leaf); });
}

void Place::Change(const std::string& label, FunctionRef<void(Element&, std::size_t)> change, Gesture gesture) const
{
    std::vector<Element> changed = _form->elements;
    const auto changeEach = [&]
    {
        for (std::size_t object = 0; object < changed.size(); ++object)
            if (const Element* element = Find(changed[object]))
                change(const_cast<Element&>(*element), object);
    };
    if (GetSession().Try(changeEach))
        _form->Apply(label, std::move(changed), gesture);
}

void Place::Write(const std::string& leaf, const std::string& value, Gesture gesture) const
{
    Change(
        "Set " + Humanize(leaf).toStdString(), [&](Element& element, std::size_t) { element.Set(leaf, value); },
        gesture);
}

} // namespace tenon::editor
