#pragma once

#include "Messages.h"

#include <tenon/core/Bounds.h>
#include <tenon/reflect/TypeBuilder.h>
#include <tenon/scene/MonoBehaviour.h>

namespace tenon::host
{

/// Moves the Scene view's Camera as Unity's moves. The right button looks about, and with WASD, Q and E flies; Alt with
/// the left one orbits, and with the right one zooms; the middle one pans; the wheel zooms.
class EditorCamera final : public MonoBehaviour
{
public:
    static constexpr float FieldOfView = 60;

    static void Reflect(TypeBuilder<EditorCamera>& type);

    const protocol::CameraPose& GetPose() const { return _pose; }
    void Place(const protocol::CameraPose& pose);
    /// Glides until it shows all of the box.
    void Show(const Bounds& bounds);
    void SetPixelRatio(float ratio) { _pixelRatio = ratio; }

    /// Whether it goes on with no more input.
    bool IsGliding() const { return _glide.has_value(); }
    bool IsFlying() const { return _isFlying; }

    void Update() override;

private:
    struct Glide
    {
        protocol::CameraPose from;
        protocol::CameraPose to;
        float seconds = 0;
    };

    Quat GetTurn() const { return Quat::Euler(_pose.pitch, _pose.yaw, 0); }
    void FollowMouse();
    void Turn(Vec2 pixels);
    void Zoom(float steps);
    void Fly();
    void GlideOn();
    void MoveCamera() const;

    protocol::CameraPose _pose;
    std::optional<Glide> _glide;
    float _pixelRatio = 1;
    bool _isFlying = false;
    float _flightSeconds = 0;
};

} // namespace tenon::host
