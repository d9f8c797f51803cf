#include "OldObject.h"

#include "Numbers.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <map>
#include <set>

namespace tenon::upgrade
{
namespace
{

constexpr std::array ParameterKinds{"Bool", "Int", "Float"};

/// A copy, so that they may be moved meanwhile.
std::vector<pugi::xml_node> ChildrenOf(pugi::xml_node owner, const char* name)
{
    const auto children = owner.children(name);
    return {children.begin(), children.end()};
}

pugi::xml_node ListOf(pugi::xml_node owner, const char* name)
{
    return owner.child(name).empty() ? owner.append_child(name) : owner.child(name);
}

/// Makes an element the last item of one of its parent's lists, with the comments above it.
void MoveToList(pugi::xml_node element, const char* name)
{
    pugi::xml_node list = ListOf(element.parent(), name);
    pugi::xml_node first = element;
    while (first.previous_sibling().type() == pugi::node_comment)
        first = first.previous_sibling();
    while (first != element)
        list.append_move(std::exchange(first, first.next_sibling()));
    list.append_move(element).set_name("Item");
}

void SpellBooleanAsNumber(pugi::xml_node element, const char* name)
{
    if (HasFlag(element, name, true) || HasFlag(element, name, false))
        element.attribute(name).set_value(HasFlag(element, name, true) ? "1" : "0");
}

class AnimatorUpgrade
{
public:
    AnimatorUpgrade(const OldObject& object, pugi::xml_node animator) : _object(&object), _animator(animator) {}

    void Run()
    {
        if (pugi::xml_node entry = _animator.child("EntryClip"); !entry.empty())
        {
            AddFields(_animator, {{"entry", entry.attribute("name").value()}});
            _animator.remove_child(entry);
        }
        for (const pugi::xml_node parameter : ChildrenOf(_animator, "Parameter"))
            UpgradeParameter(parameter);
        for (const pugi::xml_node clip : ChildrenOf(_animator, "Clip"))
            UpgradeClip(clip);

        const std::vector<pugi::xml_node> transitions = ChildrenOf(_animator, "Transition");
        std::map<std::string, Rank> bestRanks;
        for (const pugi::xml_node transition : transitions)
        {
            Rank& best = bestRanks[transition.attribute("clipA").value()];
            best = std::max(best, RankOf(transition));
        }
        for (const pugi::xml_node transition : transitions)
        {
            const Rank rank = RankOf(transition);
            if (rank == Rank::Dangling)
                _object->SetAside(transition, "one of its clips is not there");
            else if (rank == Rank::Idle)
                _object->SetAside(transition, "it has neither an exit time nor a condition");
            else if (rank < bestRanks[transition.attribute("clipA").value()])
                _object->SetAside(transition, "another from its clip always took precedence");
            else
                UpgradeTransition(transition);
        }
    }

private:
    /// Of one state's transitions, only those of the highest rank were ever looked at.
    enum class Rank : std::uint8_t
    {
        Dangling,
        Idle,
        ExitTime,
        Both,
        Condition
    };

    Rank RankOf(pugi::xml_node transition) const
    {
        if (!_states.contains(transition.attribute("clipA").value()) ||
            !_states.contains(transition.attribute("clipB").value()))
            return Rank::Dangling;
        const bool waits = HasFlag(transition, "hasExitTime", true);
        if (HasFlag(transition, "hasCondition", true))
            return waits ? Rank::Both : Rank::Condition;
        return waits ? Rank::ExitTime : Rank::Idle;
    }

    void UpgradeParameter(pugi::xml_node parameter)
    {
        _parameters.insert(parameter.attribute("name").value());
        _object->NameNumber(parameter, "type", ParameterKinds);
        RenameField(parameter, "type", "kind");
        SpellBooleanAsNumber(parameter, "value");
        MoveToList(parameter, "parameters");
    }

    void UpgradeClip(pugi::xml_node clip)
    {
        const std::string given = clip.attribute("name").value();
        std::string name = given;
        for (int repeat = 1; !_states.insert(name).second; ++repeat)
            name = fmt::format("{}_{}", given, repeat);
        clip.attribute("name").set_value(name.c_str());

        // At most one key of thirty a second was passed in each of sixty frames.
        constexpr float FastestShown = 2;
        if (float speed = 0; ParseValue(clip.attribute("speed").value(), speed) == nullptr && speed > FastestShown)
        {
            const std::string note = fmt::format(" Its speed was {}, which played as {} ", speed, FastestShown);
            _animator.insert_child_before(pugi::node_comment, clip).set_value(note.c_str());
            clip.attribute("speed").set_value(FormatReal(FastestShown).c_str());
        }
        RenameField(clip, "animIndex", "clip");
        RenameField(clip, "isLoop", "loop");
        RenameField(clip, "posX", "positionX");
        RenameField(clip, "posY", "positionY");
        AddFields(clip, {{"clip", "0"}, {"loop", "false"}});
        for (pugi::xml_node event : ChildrenOf(clip, "Event"))
        {
            const MethodKey key = SplitMethodKey(event.attribute("function").value());
            event.remove_attribute("function");
            AddFields(event, {{"method", key.method.c_str()}, {"script", key.script.c_str()}});
            MoveToList(event, "events");
        }
        MoveToList(clip, "states");
    }

    void UpgradeTransition(pugi::xml_node transition)
    {
        for (const pugi::xml_node condition : ChildrenOf(transition, "Condition"))
        {
            if (HasFlag(transition, "hasCondition", true))
                UpgradeCondition(condition);
            else
                _object->SetAside(condition, "its Transition does not say hasCondition=\"true\"");
        }
        RenameField(transition, "clipA", "from");
        RenameField(transition, "clipB", "to");
        RenameField(transition, "transitionDuration", "duration");
        RenameField(transition, "transitionOffset", "offset");
        if (HasFlag(transition, "hasExitTime", true))
        {
            RenameField(transition, "ExitTime", "exitTime");
            AddFields(transition, {{"exitTime", "1"}});
        }
        AddFields(transition, {{"duration", "0"}});
        RemoveFields(transition, {"hasExitTime", "ExitTime", "hasCondition", "flag"});
        MoveToList(transition, "transitions");
    }

    void UpgradeCondition(pugi::xml_node condition)
    {
        static constexpr std::array Modes{"Equals", "NotEqual", "Greater", "Less"};
        AddFields(condition, {{"parameterType", "0"}, {"compareType", "0"}});
        _object->NameNumber(condition, "parameterType", ParameterKinds);
        _object->NameNumber(condition, "compareType", Modes);
        const std::string_view kind = condition.attribute("parameterType").value();
        const std::string_view mode = condition.attribute("compareType").value();
        // One that was never declared read as zero.
        if (const char* name = condition.attribute("parameterName").value(); _parameters.insert(name).second)
            AddFields(ListOf(_animator, "parameters").append_child("Item"),
                      {{"name", name}, {"kind", condition.attribute("parameterType").value()}});

        if (kind == "Bool" && (mode == "Equals" || mode == "NotEqual"))
        {
            const bool wantsTrue = HasFlag(condition, "value", true) == (mode == "Equals");
            condition.attribute("compareType").set_value(wantsTrue ? "If" : "IfNot");
            condition.remove_attribute("value");
        }
        SpellBooleanAsNumber(condition, "value");
        RenameField(condition, "parameterName", "parameter");
        RenameField(condition, "compareType", "mode");
        RenameField(condition, "value", "threshold");
        condition.remove_attribute("parameterType");
        MoveToList(condition, "conditions");
    }

    const OldObject* _object;
    pugi::xml_node _animator;
    std::set<std::string> _parameters;
    std::set<std::string> _states;
};

} // namespace

void UpgradeAnimator(const OldObject& object, pugi::xml_node animator)
{
    AnimatorUpgrade(object, animator).Run();
}

} // namespace tenon::upgrade
