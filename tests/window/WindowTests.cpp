#include "CountAllocations.h"
#include "GpuTest.h"
#include "Renderer.h"
#include "TempFolder.h"
#include "ThrowsError.h"
#include "VirtualDisplay.h"
#include "Window.h"
#include "XClient.h"

#include <chrono>

namespace tenon::test
{
namespace
{

using namespace std::chrono_literals;
using testing::ElementsAre;

const std::string Title = "TenonTest";

struct Describe
{
    std::string operator()(const KeyEvent& e) const
    {
        return fmt::format("key {} {}", static_cast<int>(e.key), e.down);
    }
    std::string operator()(const MouseMoveEvent& e) const { return fmt::format("move {} by {}", e.position, e.delta); }
    std::string operator()(const MouseScrollEvent& e) const { return fmt::format("scroll {}", e.delta); }

    std::string operator()(const MouseButtonEvent& e) const
    {
        return fmt::format("button {} {}", static_cast<int>(e.button), e.down);
    }
};

std::string Key(KeyCode key, bool down)
{
    return Describe{}(KeyEvent{key, down});
}

std::string Button(MouseButton button, bool down)
{
    return Describe{}(MouseButtonEvent{button, down});
}

class OnDisplay : public GpuTest
{
public:
    VirtualDisplay display;
};

class OpenWindow : public OnDisplay
{
public:
    /// Plays frames until the condition holds; false if it never does.
    bool PlayUntil(const std::function<bool()>& condition)
    {
        const auto deadline = std::chrono::steady_clock::now() + 30s;
        while (!condition() && std::chrono::steady_clock::now() < deadline)
        {
            open = window.PollEvents(events);
            renderer.Present(packet, window.GetWidth(), window.GetHeight());
        }
        return condition();
    }

    bool Shows(int x, int y, const testing::Matcher<Pixel>& expected)
    {
        return PlayUntil([&] { return expected.Matches(desktop.ReadPixel(x, y)); });
    }

    void Xdotool(const std::string& commands) const { display.Xdotool("search --name " + Title + " " + commands); }

    /// Focuses the window with the pointer at (10, 20), and forgets the events that this takes.
    void Enter()
    {
        Xdotool("windowfocus --sync %1 mousemove --window %1 10 20 click 2");
        ASSERT_TRUE(PlayUntil(
            [this]
            {
                return !events.empty() && std::visit(Describe{}, events.back()) == Button(MouseButton::Middle, false);
            }));
        events.clear();
    }

    std::vector<std::string> TakeEvents(std::size_t count)
    {
        PlayUntil([&] { return events.size() >= count; });
        std::vector<std::string> texts;
        for (const InputEvent& event : std::exchange(events, {}))
            texts.push_back(std::visit(Describe{}, event));
        return texts;
    }

    Window window{Title, 160, 120};
    Renderer renderer{&window.GetSurface()};
    XClient desktop{Title};
    FramePacket packet = MakeFrontView();
    std::vector<InputEvent> events;
    bool open = true;
};

TEST(NoDisplay, TheErrorSuggestsHeadless)
{
    const ScopedVariable noX11("DISPLAY", std::nullopt);
    const ScopedVariable noWayland("WAYLAND_DISPLAY", std::nullopt);
    EXPECT_FALSE(Window::IsDisplayAvailable());
    EXPECT_THAT([] { Window(Title, 100, 100); }, ThrowsErrorWith("--headless"));
}

TEST_F(OnDisplay, SdlsInvisibleDriversAreNoDisplay)
{
    EXPECT_TRUE(Window::IsDisplayAvailable());
    const ScopedVariable fallback("SDL_VIDEODRIVER", "dummy");
    EXPECT_FALSE(Window::IsDisplayAvailable());
}

TEST_F(OnDisplay, WithNoDriverTheErrorNamesThePackage)
{
    const TempFolder folder;
    const ScopedVariable noDriver("VK_ICD_FILENAMES", folder / "absent.json");
    EXPECT_THAT([] { Window(Title, 100, 100); }, ThrowsErrorWith("mesa-vulkan-drivers"));
}

TEST_F(OnDisplay, ASteadyFrameAllocatesNothing)
{
    const ScopedVariable layerAllocates("TENON_VALIDATE", std::nullopt);
    Window window(Title, 160, 120);
    Renderer renderer(&window.GetSurface());
    FramePacket packet = MakeFrontView();
    AddMesh(packet, "Cube", Color::Red);
    AddMesh(packet, "Sphere", Color::Green).fillMode = FillMode::Wireframe;
    std::vector<InputEvent> events;
    const auto allocationsInTenFrames = [&]
    {
        const std::size_t before = CountAllocations();
        for (int frame = 0; frame < 10; ++frame)
        {
            events.clear();
            window.PollEvents(events);
            renderer.Present(packet, window.GetWidth(), window.GetHeight());
        }
        return CountAllocations() - before;
    };
    EXPECT_GT(allocationsInTenFrames(), 0U);
    EXPECT_EQ(allocationsInTenFrames(), 0U);
}

TEST_F(OpenWindow, ShowsWhatACaptureHolds)
{
    packet.background = {0.2f, 0.4f, 0.8f};
    AddMesh(packet, "Cube", Color::Red, {1, 1, 0});
    const Image image = renderer.Capture(packet, 160, 120);
    EXPECT_THAT(PixelAt(image, 120, 30), IsRed());
    EXPECT_TRUE(Shows(120, 30, PixelAt(image, 120, 30)));
    EXPECT_TRUE(Shows(120, 90, Pixel{51, 102, 204}));
}

TEST_F(OpenWindow, FollowsAResize)
{
    AddMesh(packet, "Cube", Color::Red, {1, -1, 0});
    ASSERT_TRUE(Shows(120, 90, IsRed()));

    Xdotool("windowsize --sync %1 400 320");
    // The swapchain hears of it before the window does.
    for (int frame = 0; frame < 3; ++frame)
        renderer.Present(packet, 160, 120);
    EXPECT_TRUE(PlayUntil([this] { return window.GetWidth() == 400 && window.GetHeight() == 320; }));
    EXPECT_TRUE(Shows(300, 240, IsRed()));
    EXPECT_TRUE(Shows(120, 90, Black));
}

TEST_F(OpenWindow, HasNoSizeWhileMinimisedAndDrawsAgainAfterwards)
{
    packet.background = Color::Red;
    ASSERT_TRUE(Shows(5, 5, IsRed()));
    Xdotool("windowunmap --sync %1");
    EXPECT_TRUE(PlayUntil([this] { return window.GetWidth() == 0 && window.GetHeight() == 0; }));

    packet.background = Color::Green;
    Xdotool("windowmap --sync %1");
    EXPECT_TRUE(Shows(5, 5, IsGreen()));
}

TEST_F(OpenWindow, AMeshMayDieWhileAFrameInFlightDrawsIt)
{
    const MeshData cube = *AddMesh(packet, "Cube", Color::Red).mesh;
    for (int frame = 0; frame < 20; ++frame)
    {
        packet.batches[0].mesh = std::make_shared<MeshData>(cube);
        packet.instances.resize(packet.instances.size() * 3 / 2 + 1);
        renderer.Present(packet, 160, 120);
    }
    EXPECT_TRUE(Shows(80, 60, IsRed()));
}

TEST_F(OpenWindow, AHeldKeyGoesDownOnceAndUpOnce)
{
    Enter();
    // Long enough for the X server to start repeating.
    display.Xdotool("keydown w sleep 1 keyup w key Left");
    EXPECT_THAT(TakeEvents(4), ElementsAre(Key(KeyCode::W, true), Key(KeyCode::W, false), Key(KeyCode::LeftArrow, true),
                                           Key(KeyCode::LeftArrow, false)));
}

TEST_F(OpenWindow, TheMouseCountsPixelsFromTheBottomLeft)
{
    Enter();
    Xdotool("mousemove --window %1 15 0 click 3 click 4");
    EXPECT_THAT(TakeEvents(4), ElementsAre("move (15, 119) by (5, 20)", Button(MouseButton::Right, true),
                                           Button(MouseButton::Right, false), "scroll (0, 1)"));
}

TEST_F(OpenWindow, LosingFocusReleasesWhatIsHeld)
{
    Enter();
    display.Xdotool("keydown space mousedown 1");
    ASSERT_THAT(TakeEvents(2), ElementsAre(Key(KeyCode::Space, true), Button(MouseButton::Left, true)));
    desktop.TakeFocusAway();
    EXPECT_THAT(TakeEvents(2), ElementsAre(Key(KeyCode::Space, false), Button(MouseButton::Left, false)));
}

TEST_F(OpenWindow, StaysClosedOnceClosed)
{
    EXPECT_TRUE(window.PollEvents(events));
    desktop.ClickCloseButton();
    EXPECT_TRUE(PlayUntil([this] { return !open; }));
    EXPECT_FALSE(window.PollEvents(events));
}

} // namespace
} // namespace tenon::test
