#include "ElementMerger.h"

#include "Content.h"
#include "Leads.h"
#include "Words.h"

namespace tenon::merge
{

void ElementMerger::MergeRoot(pugi::xml_node out)
{
    _row = NoObject;
    _top = out;
    const Scope scope = Scope::OfRoot(_versions.GetFacts(), out);
    if (_versions.IsScene())
        MergeAttributes(out, scope, _versions.GetRoots());
    else
        MergeElement(out, scope, _versions.GetRoots());
}

void ElementMerger::MergeObject(std::uint32_t row, pugi::xml_node out)
{
    _row = row;
    _top = out;
    _component = {};
    Elements elements = _versions.GetElements(row);
    // One whose removal is disputed stays as the other branch has it.
    if (elements.ours.empty() || elements.theirs.empty())
        elements.base = {};
    Scope scope = Scope::OfObject(_versions.GetFacts(), elements.ours.empty() ? elements.theirs : elements.ours);
    scope.hasDefaults &= !elements.base.empty();
    MergeElement(out, scope, elements);
}

void ElementMerger::MergeElement(pugi::xml_node out, const Scope& scope, const Elements& elements)
{
    MergeAttributes(out, scope, elements);
    if (elements.ours.first_child().empty() && elements.theirs.first_child().empty())
        return;
    MergeMembers(out, scope, elements);
    AppendTail(out, elements);
}

std::string ElementMerger::PathOf(pugi::xml_node element) const
{
    if (_row == NoObject)
        return NamePath(_top, element);
    return element == _top ? "" : NamePath(_component, element);
}

ConflictWriter::Choices ElementMerger::AddConflict(const std::string& path, const Three<std::string>& deeds)
{
    return _conflicts.Add(_row, JoinSubject(_row == NoObject ? "" : NameObject(_versions, _row), path), deeds);
}

void ElementMerger::NoteClash(pugi::xml_node out, std::variant<std::string_view, pugi::xml_node> part,
                              const Three<std::string>& deeds)
{
    if (_isInRecord || _clash.count++ > 0)
        return;
    _clash.deeds = deeds;
    _clash.path = PathOf(out);
    if (const auto* field = std::get_if<std::string_view>(&part))
        _clash.path = AppendField(_clash.path, *field);
    else if (const pugi::xml_node item = std::get<pugi::xml_node>(part))
        _clash.path = AppendMember(_clash.path, item, CountEarlierOfItsType(item));
}

} // namespace tenon::merge
