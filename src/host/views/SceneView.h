#pragma once

#include "EditorCamera.h"
#include "FrameBuilder.h"
#include "ImageData.h"
#include "Stage.h"

namespace tenon::host
{

/// What the Scene view shows, and from where. Its camera lives in a small world of its own, so that no game sees it,
/// and it moves while the game is paused.
class SceneView
{
public:
    /// Before any scripts are loaded.
    SceneView();

    void Configure(const protocol::ConfigureView& settings);
    void Steer(std::span<const InputEvent> events);
    void Place(const protocol::CameraPose& pose);
    /// Glides to these and their descendants.
    void Show(std::span<GameObject* const> objects);

    /// Moves the camera on to now, and returns whether it has moved since the last call.
    bool Advance();
    bool IsGliding() const { return _camera->IsGliding(); }
    bool IsMoving() const { return _camera->IsGliding() || _camera->IsFlying(); }
    Clock::time_point GetLastTime() const { return _lastTime; }

    /// With the grid and the selection's guides, at the frame's size.
    const FramePacket& Build(FrameBuilder& builder, const Stage& stage, const protocol::Frame& frame, Quality quality);
    /// Fills in the camera, the anchors and the markers.
    void Describe(const Stage& stage, protocol::Frame& frame);
    /// Whether those of the last call differed from the ones before.
    bool HasMovedMarks() const { return _hasMovedMarks; }
    void OutlineSelection(const Stage& stage, Image& image) const;

    protocol::Picked Pick(const protocol::Pick& request, const detail::WorldState& world);

private:
    detail::ViewRequest GetEye() const;
    void Tick(double seconds);

    World _world{EngineMode::Edit};
    Ref<EditorCamera> _camera;
    protocol::ConfigureView _settings;
    Clock::time_point _lastTime;
    protocol::CameraPose _lastPose;
    std::string _lastMarks;
    bool _hasMovedMarks = false;
};

} // namespace tenon::host
