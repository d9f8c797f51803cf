#include "CountAllocations.h"
#include "DriverSpy.h"
#include "GpuTest.h"
#include "Packets.h"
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
    std::string operator()(const auto& e) const { return fmt::format("gamepad {}", e.gamepad); }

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
            packet.views[0].viewport = {0, 0, window.GetWidth(), window.GetHeight()};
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
    FramePacket packet = MakeFrontView(160, 120);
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

TEST_F(OpenWindow, TheOverlayHasTheWindowsResolutionAtAnyQuality)
{
    // Large enough that a software device draws the views smaller, and stretches them.
    packet.quality = Quality::Low;
    Xdotool("windowsize %1 2000 1500 windowmove %1 0 0");
    ASSERT_TRUE(PlayUntil([this] { return window.GetWidth() == 2000; }));
    const auto red = PackedColor::From(Color::Red);
    packet.overlay = {{{{11, 1500}, {}, red}, {{12, 1500}, {}, red}, {{11, 0}, {}, red}},
                      {{.texture = nullptr, .vertices = {0, 3}}}};
    EXPECT_TRUE(Shows(11, 20, IsNearPixel({255, 0, 0})));
    EXPECT_THAT(desktop.ReadPixel(12, 20), testing::Not(IsRed()));
}

TEST_F(OpenWindow, AConfinedCursorStaysInside)
{
    Enter();
    window.SetCursor(CursorLockMode::Confined, true);
    window.PollEvents(events);
    display.Xdotool("mousemove_relative 300 0");
    const auto isAtEdge = [](const InputEvent& event)
    {
        const auto* move = std::get_if<MouseMoveEvent>(&event);
        return move != nullptr && move->position.x == 159;
    };
    ASSERT_TRUE(PlayUntil([&] { return std::ranges::any_of(events, isAtEdge); }));
    // Outside the window, this would be lost.
    events.clear();
    display.Xdotool("click 1");
    EXPECT_THAT(TakeEvents(2), testing::Contains(Button(MouseButton::Left, true)));
}

TEST_F(OnDisplay, ASteadyFrameAllocatesNothing)
{
    const ScopedVariable layerAllocates("TENON_VALIDATE", std::nullopt);
    Window window(Title, 160, 120);
    Renderer renderer(&window.GetSurface());
    FramePacket packet = MakeFrontView(160, 120);
    AddMesh(packet, "Cube", Color::Red);
    AddMesh(packet, "Sphere", Color::Green).style = MeshStyle::Outline;
    AddMesh(packet, "Quad", Color::Blue).style = MeshStyle::Tessellated;
    packet.materials.back().heightTexture = Quarters();
    packet.sprites.resize(50'000, {{0, 100, 0}, 0, {}, {}, 0});
    AddDraw(packet, SpriteDraw{}).sprites = {0, 1};
    packet.terrainPatches.resize(1);
    AddDraw(packet, MakeTerrain(17, [](int, int) { return 0.0f; })).patches = {0, 1};
    AddCascade(packet, {}, 4);
    SetLocalLights(packet, {{}});
    packet.views[0].clearMode = ClearMode::Sky;
    packet.views[0].bloomIntensity = 1;
    AddView(packet).target = MakeRenderTarget(160);
    packet.quality = Quality::Medium;
    std::vector<InputEvent> events;
    const auto allocationsInTenFrames = [&]
    {
        const std::size_t before = CountAllocations();
        for (int frame = 0; frame < 10; ++frame)
        {
            events.clear();
            packet.lights[0].direction = Quat::Euler(1, 0, 0) * packet.lights[0].direction;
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
    packet.views[0].background = {0.2f, 0.4f, 0.8f};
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
    packet.views[0].background = Color::Red;
    ASSERT_TRUE(Shows(5, 5, IsRed()));
    Xdotool("windowunmap --sync %1");
    EXPECT_TRUE(PlayUntil([this] { return window.GetWidth() == 0 && window.GetHeight() == 0; }));

    packet.views[0].background = Color::Green;
    Xdotool("windowmap --sync %1");
    EXPECT_TRUE(Shows(5, 5, IsGreen()));
}

TEST_F(OpenWindow, AMeshMayDieWhileAFrameInFlightDrawsIt)
{
    const MeshData cube = *AddMesh(packet, "Cube", Color::Red).mesh;
    for (int frame = 0; frame < 20; ++frame)
    {
        std::get<MeshDraw>(packet.draws[0]).mesh = std::make_shared<MeshData>(cube);
        packet.materials[0].baseColorTexture = Quarters(1 + frame);
        packet.instances.resize(packet.instances.size() * 3 / 2 + 1);
        renderer.Present(packet, 160, 120);
    }
    EXPECT_TRUE(Shows(70, 53, IsRed()));
}

TEST_F(OpenWindow, SurvivesALostSwapchainAndALostSurface)
{
    DriverSpy driver;
    ASSERT_TRUE(Shows(5, 5, Black));
    renderer.Present(packet, 160, 120);
    for (std::optional<VkResult>* failure : {&driver.acquireFailure, &driver.presentFailure})
    {
        for (const auto& [result, color] :
             {std::pair{VK_ERROR_OUT_OF_DATE_KHR, Color::Red}, {VK_ERROR_SURFACE_LOST_KHR, Color::Green}})
        {
            const int swapchainsBefore = driver.swapchainCount;
            *failure = result;
            renderer.Present(packet, 160, 120);
            packet.views[0].background = color;
            EXPECT_TRUE(Shows(5, 5, color == Color::Red ? IsRed() : IsGreen()));
            EXPECT_EQ(driver.swapchainCount, swapchainsBefore + 1);
        }
    }
}

TEST_F(OpenWindow, AFrameThatCannotBeShownStillDrawsItsTargets)
{
    DriverSpy driver;
    const SharedTexture target = MakeRenderTarget(160);
    AddMesh(packet, "Quad", Color::White);
    packet.materials[0].baseColorTexture = target;
    AddView(packet).target = target;
    packet.views[1].background = Color::Red;
    packet.views[1].viewport.height = 160;
    driver.acquireFailure = VK_ERROR_OUT_OF_DATE_KHR;
    renderer.Present(packet, 160, 120);
    packet.views.pop_back();
    EXPECT_TRUE(Shows(80, 60, IsRed()));
}

TEST_F(OpenWindow, GoesOnAfterFramesThatFailHalfWay)
{
    MeshDraw& draw = AddMesh(packet, "Cube", Color::Red);
    const auto cube = std::exchange(draw.mesh, std::make_shared<MeshData>(MeshData{{}, {0, 1, 2}, {}}));
    // More often than there are images to acquire.
    for (int frame = 0; frame < 8; ++frame)
        EXPECT_THAT([this] { renderer.Present(packet, 160, 120); }, ThrowsErrorWith("uses the index 2"));
    draw.mesh = cube;
    EXPECT_TRUE(Shows(80, 60, IsRed()));
}

TEST_F(OpenWindow, AtLowQualityALargeWindowIsStretchedAndACaptureIsNot)
{
    packet.quality = Quality::Low;
    packet.views[0].background = {0.2f, 0.4f, 0.8f};
    // Its left edge lies between pixels 99 and 100.
    AddMesh(packet, "Quad", Color::Red, {-0.75f, 1, 0});
    Xdotool("windowsize --sync %1 1600 1200");
    ASSERT_TRUE(PlayUntil([this] { return window.GetWidth() == 1600; }));
    EXPECT_TRUE(Shows(50, 50, Pixel{51, 102, 204}));
    ASSERT_TRUE(Shows(150, 50, Pixel{255, 0, 0}));

    const Image image = renderer.Capture(packet, 1600, 1200);
    const std::pair sharp(Pixel{51, 102, 204}, Pixel{255, 0, 0});
    EXPECT_EQ(std::pair(PixelAt(image, 99, 50), PixelAt(image, 100, 50)), sharp);
    EXPECT_NE(std::pair(desktop.ReadPixel(99, 50), desktop.ReadPixel(100, 50)), sharp);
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
