#pragma once

#include "EditorLink.h"
#include "Renderer.h"
#include "SceneView.h"
#include "SharedPixels.h"
#include "draw/PixelBudget.h"

namespace tenon::host
{

/// Decides when the Scene and Game views are drawn and how large, and hands their pictures to the editor.
class Views
{
public:
    explicit Views(EditorLink& link);

    /// Null without Vulkan, which is logged the first time.
    Renderer* FindRenderer();
    SceneView& GetScene() { return _scene; }
    bool IsShown(protocol::View view) const { return At(view).settings.isShown; }

    /// For each new stage.
    void Attach(const Stage& stage);
    void Configure(protocol::ConfigureView settings, const Stage& stage);
    /// The editor has changed something, and is owed a frame.
    void NoteChange(protocol::View view) { At(view).isOwed = true; }
    /// Scripts may have changed something.
    void NoteTick();
    void NoteTaken(protocol::View view) { At(view).isWithEditor = false; }

    /// Those that need it and are free to be. If `toRest`, the picture that is owed is a full one.
    void Draw(const Stage& stage, bool toRest);
    /// When Draw next has something to do, if nothing is noted meanwhile.
    Clock::time_point FindNextTurn() const;
    /// Whether the editor has the last picture of all that it changed.
    bool IsSettled() const;

private:
    struct Slot
    {
        protocol::ConfigureView settings;
        bool isConfigured = false;
        std::optional<FrameBuilder> builder;
        bool isOwed = true;
        bool mayHaveChanged = false;
        bool isWithEditor = false;
        /// How many more frames it takes for reflections to catch up with the last change.
        int framesToSettle = 0;
        /// Whether the last picture was drawn small, and when it was done.
        bool isRough = false;
        Clock::time_point lastTime;
        /// Whether it came soon after the one before.
        bool wasInRun = false;
        /// Kept while scripts run in Edit mode, to tell whether they change anything.
        std::optional<FramePacket> lastPacket;
    };

    Slot& At(protocol::View view) { return _slots.at(static_cast<std::size_t>(view)); }
    const Slot& At(protocol::View view) const { return _slots.at(static_cast<std::size_t>(view)); }
    bool IsDrawn(const Slot& slot) const { return slot.settings.isShown && (_renderer || !_problem.empty()); }
    Quality QualityOf(const Slot& slot) const;
    void DrawIfNeeded(Slot& slot, const Stage& stage, bool toRest);
    void Render(Slot& slot, const Stage& stage, bool isMoving, bool onlyIfChanged);
    protocol::Frame PlanFrame(const Slot& slot, bool isMoving) const;

    EditorLink* _link;
    protocol::SharedPixels _pixels;
    std::optional<Renderer> _renderer;
    /// Why there is no renderer, until that has been said.
    std::string _problem;
    gpu::PixelBudget _budget;
    SceneView _scene;
    std::array<Slot, protocol::ViewCount> _slots;
};

} // namespace tenon::host
