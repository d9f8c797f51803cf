#pragma once

#include "SceneTest.h"
#include "Staging.h"

namespace tenon::test
{

using testing::SizeIs;

/// A world with a camera at the origin, on a screen of 200 by 100.
struct PacketTest : SceneTest
{
    PacketTest() { SetScreenSize(200, 100); }

    const FramePacket& Build() { return *(packet = &builder.Build(*world)); }

    /// Of the latest packet.
    template <class Kind>
    std::vector<Kind> DrawsIn(Range range) const
    {
        std::vector<Kind> found;
        for (const Draw& draw : std::span(packet->draws).subspan(range.first, range.count))
            if (const auto* wanted = std::get_if<Kind>(&draw))
                found.push_back(*wanted);
        return found;
    }

    /// Builds a packet, and lists its last view's in order.
    template <class Kind = MeshDraw>
    std::vector<Kind> Draws()
    {
        const View& view = Build().views.back();
        return DrawsIn<Kind>({view.opaque.first, view.opaque.count + view.late.count});
    }

    const MeshInstance& InstanceOf(const MeshDraw& draw, std::uint32_t place = 0) const
    {
        const std::uint32_t index = packet->instanceIndices.at(draw.instances.first + place);
        return (index & FramePacket::StaticBit ? *packet->staticInstances : packet->instances)
            .at(index & ~FramePacket::StaticBit);
    }

    std::span<const Sprite> SpritesOf(const SpriteDraw& draw) const
    {
        return std::span(draw.lasting ? *draw.lasting : packet->sprites)
            .subspan(draw.sprites.first, draw.sprites.count);
    }

    Camera* camera = Add<Camera>();
    FrameBuilder builder;
    const FramePacket* packet = nullptr;
};

} // namespace tenon::test
