#pragma once

#include "Devices.h"
#include "InputSettings.h"

namespace tenon::detail
{

/// One axis or action, followed from frame to frame.
class NamedInput
{
public:
    explicit NamedInput(InputBinding binding) : _binding(std::move(binding)) {}

    void ForgetChanges();
    /// After each event, so that a press within one frame is not missed.
    void NoteButtons(const Devices& devices, float deadZone);
    /// After the frame's last event.
    void Advance(const Devices& devices, float deadZone, float seconds);

    const std::string& GetName() const { return _binding.name; }
    /// Whether it is one of its buttons going down.
    bool IsPressedBy(const InputEvent& event) const;

    float GetValue() const { return Strongest(_eased, _analog); }
    float GetRawValue() const { return Strongest(_digital, _analog); }
    bool IsHeld() const { return _isHeld; }
    bool WasPressed() const { return _wasPressed; }
    bool WasReleased() const { return _wasReleased; }
    /// -1 or 1 while it is held one way, or if it was at any time in this frame; else 0.
    float GetDirection() const { return _direction; }

private:
    bool IsAnyHeld(const std::vector<ButtonControl>& controls, const Devices& devices) const;
    float ReadSticks(const Devices& devices, float deadZone) const;
    float ReadMouse(const Devices& devices) const;
    float GetSign() const { return _binding.invert ? -1 : 1; }

    InputBinding _binding;
    float _digital = 0;
    float _eased = 0;
    float _analog = 0;
    float _heldDirection = 0;
    float _direction = 0;
    bool _isHeld = false;
    bool _wasPressed = false;
    bool _wasReleased = false;
};

} // namespace tenon::detail
