#include "ConflictWriter.h"

#include "Conflicts.h"
#include "XmlWriter.h"

namespace tenon::merge
{

ConflictWriter::Choices ConflictWriter::Add(std::uint32_t row, const std::string& subject,
                                            const Three<std::string>& deeds)
{
    pugi::xml_node record = Insert(row);
    record.append_attribute("about") = subject.c_str();
    if (row != NoObject)
        _identities.AddId(record, "object", row);

    Choices choices{{}, record.append_child("Ours"), record.append_child("Theirs")};
    for (const Side branch : Branches)
        choices[branch].append_attribute("did") = deeds[branch].c_str();
    return choices;
}

void ConflictWriter::CarryOver(const Versions& versions)
{
    std::map<std::string, Three<pugi::xml_node>> records;
    for (const Side side : AllSides)
        for (const pugi::xml_node record : versions[side].GetRoot().children(ConflictElement))
            records[WriteXmlNode(record)][side] = record;
    for (const auto& [text, record] : records)
    {
        const Side holder = record.ours.empty() ? Side::Theirs : Side::Ours;
        if (record[holder].empty() || (!record.base.empty() && record[Other(holder)].empty()))
            continue;
        const std::uint32_t object = versions[holder].TryResolve(record[holder].attribute("object").value()).object;
        const std::uint32_t row = object == NoObject ? NoObject : versions.GetRowsOf(holder)[object];
        if (row != NoObject ? _identities.GetElement(row).empty()
                            : versions.IsScene() && !record[holder].attribute("object").empty())
            continue;
        pugi::xml_node copy = Insert(row);
        for (const pugi::xml_attribute attribute : record[holder].attributes())
            copy.append_copy(attribute);
        for (const pugi::xml_node child : record[holder].children())
            copy.append_copy(child);
        AddReferences(versions, holder, copy);
    }
}

pugi::xml_node ConflictWriter::AddAction(pugi::xml_node choice, const char* verb, std::uint32_t row,
                                         pugi::xml_node component)
{
    const pugi::xml_node action = choice.append_child(verb);
    if (row == NoObject)
        return action;
    _identities.AddId(action, "object", row);
    if (!component.empty())
        _identities.AddComponentAddress(action, row, component);
    return action;
}

void ConflictWriter::AddUnlink(pugi::xml_node choice, Identities::Reference reference)
{
    pugi::xml_node action = AddAction(choice, "Unlink", reference.owner, reference.component);
    action.append_attribute("field") = reference.attribute.name();
    _identities.Add({action.append_attribute("from") = reference.attribute.value(), reference.link});
    if (reference.otherText.text == nullptr ||
        (reference.otherLink && _identities.GetElement(reference.otherLink.object).empty()))
        return;
    const pugi::xml_attribute to = action.append_attribute("to") = reference.otherText.text;
    if (reference.otherLink)
        _identities.Add({to, reference.otherLink});
}

void ConflictWriter::AddReferences(const Versions& versions, Side side, pugi::xml_node element)
{
    static const ElementFacts onlyIds;
    const Scope scope{&versions.GetFacts(), Scope::Level::Inner, {}, &onlyIds};
    for (const pugi::xml_attribute attribute : element.attributes())
        if (const Link link = versions.FindLink(scope, attribute.name(), {side, attribute.value()}))
            _identities.Add({attribute, link});
    for (const pugi::xml_node child : element.children())
        AddReferences(versions, side, child);
}

pugi::xml_node ConflictWriter::Insert(std::uint32_t row)
{
    if (row == NoObject)
        return _root.append_child(ConflictElement);
    pugi::xml_node& last = _lastRecords.emplace(row, _identities.GetElement(row)).first->second;
    return last = _root.insert_child_after(ConflictElement, last);
}

} // namespace tenon::merge
