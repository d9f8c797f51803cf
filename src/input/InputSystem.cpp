#include "InputSystem.h"

#include "Spelling.h"

#include <algorithm>

namespace tenon::detail
{

const InputSystem& InputSystem::Current()
{
    static const InputSystem untouched;
    const InputSystem* system = WorldState::Current().FindSystem<InputSystem>();
    return system != nullptr ? *system : untouched;
}

void InputSystem::Configure(const InputSettings& settings)
{
    _deadZone = settings.deadZone;
    _named = std::vector<NamedInput>(settings.bindings.begin(), settings.bindings.end());
}

void InputSystem::BeginFrame()
{
    _devices.ForgetChanges();
    std::ranges::for_each(_named, &NamedInput::ForgetChanges);
    if (filter != nullptr)
        filter->BeginEvents();

    for (const InputEvent& event : _waiting)
    {
        if (filter != nullptr && filter->Takes(event))
            continue;
        _devices.Apply(event);
        for (NamedInput& named : _named)
            named.NoteButtons(_devices, _deadZone);
    }
    _waiting.clear();

    for (NamedInput& named : _named)
        named.Advance(_devices, _deadZone, Time::UnscaledDeltaTime());
    if (filter != nullptr)
        filter->EndEvents();
}

const NamedInput* InputSystem::Find(std::string_view name) const
{
    const auto found = std::ranges::find(_named, name, &NamedInput::GetName);
    return found != _named.end() ? &*found : nullptr;
}

void InputSystem::ReportUnknown(const std::string& name)
{
    if (!_unknownNames.insert(name).second)
        return;
    std::vector<std::string> known;
    std::ranges::transform(_named, std::back_inserter(known), &NamedInput::GetName);
    Log::Error("Input has no axis or action '{}'{}; add it to <Input> in project.xml", name, DidYouMean(name, known));
}

} // namespace tenon::detail
