#include "Views.h"

#include "HostDescriptors.h"
#include "PacketComparison.h"
#include "RepeatedErrors.h"
#include "ScreenState.h"

#include <tenon/core/Error.h>
#include <tenon/graphics/Camera.h>

#include <thread>

namespace tenon::host
{
namespace
{

using namespace std::chrono_literals;

/// A picture is moving if the next is wanted this soon after it.
constexpr auto RestTime = 200ms;
constexpr auto GlideInterval = 16ms;
constexpr int CubeFaces = 6;

bool DrawsReflections(const FramePacket& packet)
{
    return std::ranges::any_of(packet.views, [](const View& view) { return view.target && view.target->isCube; });
}

} // namespace

Views::Views(EditorLink& link)
    : _link(&link), _pixels(protocol::host_descriptor::Pixels), _budget(std::thread::hardware_concurrency())
{
    At(protocol::View::Game).settings.view = protocol::View::Game;
    try
    {
        _renderer.emplace();
    }
    catch (const Error& error)
    {
        _problem = error.what();
    }
}

Renderer* Views::FindRenderer()
{
    if (!_problem.empty())
        Log::Error("nothing can be drawn: {}", std::exchange(_problem, {}));
    return _renderer ? &*_renderer : nullptr;
}

Quality Views::QualityOf(const Slot& slot) const
{
    return slot.settings.quality.value_or(_renderer ? _renderer->GetDefaultQuality() : Quality::High);
}

void Views::Attach(const Stage& stage)
{
    for (Slot& slot : _slots)
        slot.builder.emplace();
    const Slot& game = At(protocol::View::Game);
    auto& screen = stage.GetState().GetSystem<detail::ScreenState>();
    screen.quality = QualityOf(game);
    if (game.isConfigured)
        Configure(game.settings, stage);
}

void Views::Configure(protocol::ConfigureView settings, const Stage& stage)
{
    settings.width = std::clamp(settings.width, 1, protocol::MaxViewSide);
    settings.height = std::clamp(settings.height, 1, protocol::MaxViewSide);
    Slot& slot = At(settings.view);
    const bool hasNewQuality = std::exchange(slot.settings, settings).quality != settings.quality;
    slot.isConfigured = slot.isOwed = true;
    if (settings.view == protocol::View::Scene)
    {
        _scene.Configure(settings);
        return;
    }
    auto& screen = stage.GetState().GetSystem<detail::ScreenState>();
    screen.width = settings.width;
    screen.height = settings.height;
    // Otherwise it may be the game's own choice.
    if (hasNewQuality)
        screen.quality = QualityOf(slot);
}

void Views::NoteTick()
{
    for (Slot& slot : _slots)
        slot.mayHaveChanged = true;
}

Clock::time_point Views::FindNextTurn() const
{
    Clock::time_point next = _scene.IsMoving() ? _scene.GetLastTime() + GlideInterval : Clock::time_point::max();
    for (const Slot& slot : _slots)
        if (IsDrawn(slot) && !slot.isWithEditor && (slot.isRough || slot.framesToSettle > 0))
            next = std::min(next, slot.lastTime + (slot.framesToSettle > 0 ? 0ms : RestTime));
    return next;
}

bool Views::IsSettled() const
{
    const auto isPending = [this](const Slot& slot) { return IsDrawn(slot) && slot.isOwed; };
    return !_scene.IsGliding() && std::ranges::none_of(_slots, isPending);
}

void Views::Draw(const Stage& stage, bool toRest)
{
    if (_scene.Advance())
        NoteChange(protocol::View::Scene);
    for (Slot& slot : _slots)
        if (IsDrawn(slot) && FindRenderer() != nullptr)
            DrawIfNeeded(slot, stage, toRest && !_scene.IsGliding());
}

void Views::DrawIfNeeded(Slot& slot, const Stage& stage, bool toRest)
{
    const bool isInPlay = stage.IsPlaying() && stage.IsRunning(false);
    toRest &= !isInPlay;
    const bool isRecent = Clock::now() < slot.lastTime + RestTime;
    const bool isChanged = slot.isOwed || (slot.mayHaveChanged && stage.IsPlaying());
    const bool needsFinish = slot.isRough && !isInPlay && (toRest || !isRecent);
    slot.isOwed |= needsFinish;
    if (slot.isWithEditor || !(isChanged || needsFinish || slot.mayHaveChanged || slot.framesToSettle > 0))
        return;

    const bool onlyIfChanged = !isChanged && !needsFinish && slot.framesToSettle == 0;
    slot.framesToSettle = isChanged ? CubeFaces : std::max(slot.framesToSettle - 1, 0);
    if (!slot.mayHaveChanged)
        slot.lastPacket.reset();
    try
    {
        // Two edits in a row are no movement yet.
        const bool wasInRun = std::exchange(slot.wasInRun, isRecent);
        Render(slot, stage, isInPlay || (isRecent && wasInRun && !toRest), onlyIfChanged);
    }
    catch (const Error& error)
    {
        LogRepeatedError(stage.GetState(), "a frame cannot be drawn", error.what());
        slot.isRough = false;
        slot.framesToSettle = 0;
    }
    slot.isOwed = slot.mayHaveChanged = false;
}

protocol::Frame Views::PlanFrame(const Slot& slot, bool isMoving) const
{
    protocol::Frame frame;
    frame.view = slot.settings.view;
    frame.width = frame.viewWidth = slot.settings.width;
    frame.height = frame.viewHeight = slot.settings.height;
    // The renderer shrinks a game itself, so that its text stays sharp.
    const double scale = std::sqrt(_budget.Get() / (frame.width * frame.height));
    if (frame.view == protocol::View::Scene && isMoving && _renderer->GetDefaultQuality() == Quality::Low &&
        scale < 0.9)
    {
        frame.width = static_cast<int>(std::ceil(frame.width * scale));
        frame.height = static_cast<int>(std::ceil(frame.height * scale));
    }
    return frame;
}

void Views::Render(Slot& slot, const Stage& stage, bool isMoving, bool onlyIfChanged)
{
    Profiler* profiler = stage.GetState().profiler;
    const Profiler::Scope whole(profiler, Profiler::Frame);
    const Clock::time_point start = Clock::now();
    const bool isScene = slot.settings.view == protocol::View::Scene;
    protocol::Frame frame = PlanFrame(slot, isMoving);
    std::optional<Profiler::Scope> timing(std::in_place, profiler, isScene ? "Scene view" : "Cull and batch");
    const FramePacket& packet =
        isScene ? _scene.Build(*slot.builder, stage, frame, QualityOf(slot)) : slot.builder->Build(stage.GetWorld());
    if (!DrawsReflections(packet))
        slot.framesToSettle = 0;
    if (isScene)
        _scene.Describe(stage, frame);
    if (onlyIfChanged && slot.lastPacket && LookAlike(packet, *slot.lastPacket) && !(isScene && _scene.HasMovedMarks()))
        return;
    if (!stage.IsPlaying() && slot.mayHaveChanged)
        slot.lastPacket = packet;

    if (!isScene)
        timing.emplace(profiler, "Draw");
    Image image = !isScene && isMoving ? _renderer->CaptureFluently(packet, frame.width, frame.height)
                                       : _renderer->Capture(packet, frame.width, frame.height);
    if (isScene)
        _scene.OutlineSelection(stage, image);
    frame.hasCamera = Camera::GetMain() != nullptr;
    std::ranges::copy(image.rgba, _pixels.Of(frame).begin());
    slot.isRough =
        frame.width != frame.viewWidth || frame.height != frame.viewHeight || _renderer->GetStats().stretched;
    slot.isWithEditor = true;
    slot.lastTime = Clock::now();
    if (isScene && isMoving)
        _budget.NoteFrame(slot.lastTime - start);
    _link->Send(std::move(frame));
}

} // namespace tenon::host
