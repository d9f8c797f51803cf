#pragma once

#include "ViewContext.h"
#include "WorldState.h"

#include <tenon/graphics/Debug.h>

namespace tenon::detail
{

/// The lines that a world's scripts have asked for, each until its time is up.
class DebugLines : public WorldSystem
{
public:
    /// More are left out, with one warning.
    static constexpr std::size_t MaxLines = 1'000'000;

    void Add(const Vec3& from, const Vec3& to, const DebugStyle& style, const Clock& clock);
    /// A paused frame keeps them all, so that they can be studied.
    void BeginFrame() override;
    void Draw(const ViewContext& view) const;

private:
    struct Line
    {
        Vec3 from;
        Vec3 to;
        PackedColor color;
        bool onTop;
        double endTime;
    };

    std::vector<Line> _lines;
    bool _hasOverflowed = false;
};

} // namespace tenon::detail
