#include "Benchmarks.h"
#include "FrameBuilder.h"
#include "Game.h"
#include "Measure.h"
#include "Renderer.h"

#include <tenon/graphics/Screen.h>

namespace tenon::bench
{
namespace
{

/// Milliseconds for a whole frame at each quality.
std::vector<double> TimeScene(const std::filesystem::path& scene, Renderer& renderer)
{
    const Game game(scene);
    const std::unique_ptr<World> world = game.CreateWorld(EngineMode::Play);
    if (!world->OpenScene(scene.string()))
        throw AlreadyReported();
    for (int frame = 0; frame < 120; ++frame)
        world->Tick(1.0 / 60);

    FrameBuilder builder;
    std::vector<std::function<void()>> frames;
    for (const Quality quality : {Quality::Low, Quality::Medium, Quality::High})
        frames.emplace_back(
            [&, quality]
            {
                Screen::SetQuality(quality);
                world->Tick(1.0 / 60);
                renderer.Capture(builder.Build(*world), Screen::GetWidth(), Screen::GetHeight());
            });
    std::vector<double> times = TimeInTurns(frames, 1);
    for (double& time : times)
        time /= 1e6;
    return times;
}

} // namespace

void RunFrameBench()
{
    const std::filesystem::path gallery = TENON_GALLERY;
    Game(gallery).LoadScripts();
    Renderer renderer;
    fmt::print("The gallery at 1280x720 on {}, in median milliseconds for a frame that is drawn and read back.\n\n",
               renderer.GetDeviceName());
    fmt::print("{:<12}{:>8}{:>8}{:>8}\n", "scene", "low", "medium", "high");
    for (const char* name : {"materials", "landscape", "lights", "particles", "cameras"})
    {
        const std::vector<double> times = TimeScene(gallery / "scenes" / fmt::format("{}.xml", name), renderer);
        fmt::print("{:<12}{:>8.1f}{:>8.1f}{:>8.1f}\n", name, times[0], times[1], times[2]);
    }
}

} // namespace tenon::bench
