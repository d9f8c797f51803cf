#pragma once

#include "NamedInput.h"
#include "WorldState.h"

#include <tenon/input/Cursor.h>

#include <set>

namespace tenon::detail
{

/// Sees a frame's events before the game does.
class InputFilter
{
public:
    virtual ~InputFilter() = default;

    virtual void BeginEvents() = 0;
    /// True keeps it from the game. The devices are as the earlier events left them.
    virtual bool Takes(const InputEvent& event) = 0;
    virtual void EndEvents() = 0;
};

/// One world's input: the events that wait for the next frame, and what this frame's have made of the devices.
class InputSystem final : public WorldSystem
{
public:
    InputSystem() { Configure({}); }

    /// The current World's, or one that nothing has touched. It changes nothing, so parallel scripts may call it.
    static const InputSystem& Current();

    void Configure(const InputSettings& settings);
    void Enqueue(const InputEvent& event) { _waiting.push_back(event); }
    const std::vector<InputEvent>& GetWaiting() const { return _waiting; }
    void BeginFrame() override;

    const Devices& GetDevices() const { return _devices; }
    float GetDeadZone() const { return _deadZone; }
    /// Null if no axis or action has that name.
    const NamedInput* Find(std::string_view name) const;
    /// Once for each name.
    void ReportUnknown(const std::string& name);

    CursorLockMode cursorLock = CursorLockMode::None;
    bool isCursorVisible = true;
    /// Not owned; may be null.
    InputFilter* filter = nullptr;

private:
    Devices _devices;
    float _deadZone = 0;
    std::vector<NamedInput> _named;
    std::vector<InputEvent> _waiting;
    std::set<std::string> _unknownNames;
};

} // namespace tenon::detail
