#include "DebugLines.h"

namespace tenon::detail
{

void DebugLines::Add(const Vec3& from, const Vec3& to, const DebugStyle& style, const Clock& clock)
{
    const double duration = style.duration > 0 ? style.duration : 0;
    if (_lines.size() < MaxLines)
        _lines.push_back({from, to, PackedColor::From(style.color), style.onTop, clock.elapsed + duration});
    else if (!std::exchange(_hasOverflowed, true))
        Log::Warn("there are {} debug lines at once, so more are left out; give them a shorter duration", MaxLines);
}

void DebugLines::BeginFrame()
{
    const WorldState& world = WorldState::Current();
    // Those from before the first frame, as from Awake, get that frame.
    if (world.clock.unscaledDeltaTime > 0 && world.clock.frameCount > 1)
        std::erase_if(_lines, [&](const Line& line) { return line.endTime <= world.clock.elapsed; });
}

void DebugLines::Draw(const ViewContext& view) const
{
    std::vector<LineVertex>& vertices = view.packet.lineVertices;
    for (const bool onTop : {false, true})
    {
        const std::size_t first = vertices.size();
        for (const Line& line : _lines)
            if (line.onTop == onTop)
                vertices.insert(vertices.end(), {{line.from, line.color}, {line.to, line.color}});
        if (vertices.size() > first)
            view.queue.Add(Stage::Lines, 0, LineDraw{RangeFrom(first, vertices), !onTop});
    }
}

} // namespace tenon::detail
