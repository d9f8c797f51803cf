#pragma once

#include "DrawRecorder.h"
#include "SceneBuffers.h"
#include "Sky.h"

namespace tenon::gpu
{

/// Where the views with no target go.
struct Screen
{
    /// Has no view if the window cannot be drawn to just now.
    ImageView image;
    /// What the packet's viewports count in. The image may be smaller, or lag behind in a resize.
    VkExtent2D size{};
};

/// Records the passes of a frame.
class ViewRenderer
{
public:
    explicit ViewRenderer(Toolkit& kit);

    /// Leaves the screen's image as a colour attachment. Returns whether the sky's light was worked out again.
    bool Record(Recording& recording, const Screen& screen);
    /// For when what was last recorded will never run.
    void Forget() { _sky.Forget(); }

private:
    void DrawToScreen(Recording& recording, const View& view, const Screen& screen, bool isFirst);
    /// `finishes` is for the last of a run of views with one target.
    void DrawToTarget(Recording& recording, const View& view, bool finishes);
    SceneBuffers& DrawLight(Recording& recording, const View& view, VkExtent2D size);
    void DrawShadows(Recording& recording, const View& view, ViewUniforms uniforms);
    /// `lit` is null in a shadow pass.
    void BindView(const Recording& recording, const ViewUniforms& uniforms, const View* lit) const;

    PacketBuffers _packetBuffers;
    SceneBufferPool _sceneBuffers;
    Sky _sky;
    /// Views take turns with them.
    Texture _shadowMaps;
    /// Bound while the others are drawn, or there are none.
    Texture _noShadows;
};

} // namespace tenon::gpu
