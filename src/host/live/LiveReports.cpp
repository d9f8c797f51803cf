#include "LiveReports.h"

#include "LiveXml.h"
#include "Puppet.h"
#include "RepeatedErrors.h"

#include <tenon/animation/Animator.h>
#include <tenon/input/Cursor.h>

namespace tenon::host
{
namespace
{

using namespace detail;

protocol::LiveOutline DescribeOutline(const WorldState& world)
{
    protocol::LiveOutline outline;
    outline.objects.reserve(world.objects.GetCount());
    for (const Node root : world.scenes.GetAllRoots())
        for (Node node = root; node; node = NextDescendant(root, node, true))
        {
            const ObjectData& data = DataOf(node);
            const Slot first = node.GetRecord().next;
            outline.objects.push_back({data.id, node != root ? DataOf(node.GetParent()).id : ObjectId::None, data.name,
                                       data.activeSelf, first != 0 ? TypeAt(first).name : ""});
        }
    return outline;
}

void DescribeAnimator(const Animator& animator, protocol::InspectedObject& inspected)
{
    const Playback& playback = Puppet::Of(animator).playback;
    if (!playback.HasState())
        return;
    const auto [state, passes] = playback.GetUnderlyingState();
    inspected.state = state->name;
    inspected.progress = static_cast<float>(state->loop ? passes - std::floor(passes) : std::min(passes, 1.0));
    if (playback.IsFading())
        inspected.nextState = playback.GetState().name;
}

protocol::Inspected Inspect(const Stage& stage)
{
    constexpr std::size_t MaxInspected = 100;
    protocol::Inspected inspected;
    for (const GameObject* object : stage.GetSelection(MaxInspected))
    {
        protocol::InspectedObject& added = inspected.objects.emplace_back();
        added.id = object->GetId();
        try
        {
            added.xml = WriteLiveObject(*object);
        }
        catch (...)
        {
            LogRepeatedError(Node::Of(object).GetWorld(), fmt::format("a property on '{}' threw", object->GetName()),
                             DescribeException());
            inspected.objects.pop_back();
            continue;
        }
        if (const Animator* animator = object->GetAnimator())
            DescribeAnimator(*animator, added);
    }
    return inspected;
}

} // namespace

void LiveReports::Paced::Send(EditorLink& link, bool atOnce, FunctionRef<protocol::FromHost()> write)
{
    using namespace std::chrono_literals;
    const Clock::time_point start = Clock::now();
    const Clock::duration rest =
        isOwed ? (lastCost < 2ms ? 0ms : 4 * lastCost) : std::max<Clock::duration>(100ms, 20 * lastCost);
    if (!atOnce && (start < lastTime + rest || link.IsBackedUp()))
        return;
    const protocol::FromHost report = write();
    std::string bytes;
    Encode(report, bytes);
    // A refused edit changes nothing, and the editor must hear of that too.
    if (bytes != lastBytes || (isOwed && std::holds_alternative<protocol::Inspected>(report)))
        link.Send(report);
    lastBytes = std::move(bytes);
    isOwed = false;
    lastTime = Clock::now();
    lastCost = lastTime - start;
}

void LiveReports::Send(Stage& stage, bool atOnce)
{
    if (!stage.IsPlaying())
        return;
    _outline.Send(*_link, atOnce, [&] { return protocol::FromHost(DescribeOutline(stage.GetState())); });
    _inspection.Send(*_link, atOnce, [&] { return protocol::FromHost(Inspect(stage)); });
    const World& world = stage.GetWorld();
    const protocol::GameState state{world.GetMode() == EngineMode::Pause, world.IsQuitRequested(),
                                    Cursor::GetLockState() == CursorLockMode::Locked, !Cursor::IsVisible()};
    if (std::exchange(_state, state) != state)
        _link->Send(state);
}

void LiveReports::SendProfile(const Profiler& profiler, std::uint64_t frame) const
{
    protocol::ProfileFrame profile;
    profile.frame = frame;
    for (const Profiler::Total& total : profiler.GetTotals())
    {
        const float milliseconds = std::chrono::duration<float, std::milli>(total.sum).count();
        if (total.label.phase == Profiler::Frame)
            profile.milliseconds = milliseconds;
        else
            profile.entries.push_back({std::string(total.label.phase), std::string(total.label.script), milliseconds});
    }
    if (!_link->IsBackedUp())
        _link->Send(std::move(profile));
}

} // namespace tenon::host
