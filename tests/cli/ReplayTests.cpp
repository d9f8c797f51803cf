#include "CliTest.h"

#include "Files.h"
#include "VirtualDisplay.h"

#include <future>

namespace tenon::test
{
namespace
{

/// Depends on all that a replay must hold, and with the variable NUDGE on something that it cannot.
constexpr const char* Walker = R"(#include <chrono>
struct Walker : MonoBehaviour
{
    static void Reflect(TypeBuilder<Walker>& type)
    {
        type.Field("width", &Walker::width);
        type.Field("clicks", &Walker::clicks);
    }
    void Start() override { Random::SetSeed(std::chrono::steady_clock::now().time_since_epoch().count()); }
    void Update() override
    {
        width = Screen::GetWidth();
        clicks += Input::GetMouseButtonDown(MouseButton::Left);
        GetTransform()->Translate({Input::GetAxis("Horizontal") * Time::DeltaTime(), Random::Value(), 0});
        if (Time::FrameCount() >= 7 && std::getenv("NUDGE"))
            ++clicks;
        if (Time::FrameCount() == 9 && std::getenv("CRASH"))
            std::abort();
        if (Input::GetKeyDown(KeyCode::Escape) && clicks > 0 && GetTransform()->GetPosition().x > 0)
            World::GetCurrent().RequestQuit();
    }
    int width = 0, clicks = 0;
};
struct Gnat : MonoBehaviour
{
    static void Reflect(TypeBuilder<Gnat>& type) { type.Parallel(); }
    void Update() override { GetTransform()->Translate({Random::Value() * Time::DeltaTime(), 0, 0}); }
};
REGISTER_SCRIPT(Walker, "Walker");
REGISTER_SCRIPT(Gnat, "Gnat");)";

struct Replaying : CliTest
{
    Replaying()
    {
        std::string objects = R"(<GameObject name="Hero"><Script type="Walker"/></GameObject>
            <GameObject name="Floor"><Transform posY="-3"/><BoxCollider sizeX="50" sizeZ="50"/></GameObject>)";
        for (int i = 0; i < 2000; ++i)
            objects += R"(<GameObject name="Gnat"><Script type="Gnat"/></GameObject>)";
        for (int i = 0; i < 20; ++i)
            objects += fmt::format(
                R"(<GameObject name="Box"><Transform posY="{0}" rotZ="{0}"/><BoxCollider/><Rigidbody/></GameObject>)",
                i - 2);
        NewProject(objects);
        WriteScript("Walker.cpp", Walker);
    }
};

using ReplayFiles = CliTest;

} // namespace

TEST_F(Replaying, AWindowedRunComesOutTheSameHeadlessOrWindowedWithAnyThreads)
{
    Cleanly("build g");
    const VirtualDisplay display;
    auto game =
        std::async(std::launch::async, [&] { return Cleanly("run g --size 160x90 --record r.replay --dump -"); });
    display.Xdotool("search --sync --onlyvisible --name '^g$' windowfocus --sync windowsize --sync 200 100 "
                    "mousemove --window %1 50 50");
    do
        display.Xdotool("keyup d keydown d sleep 0.3 click 1 sleep 0.3 key Escape");
    while (game.wait_for(std::chrono::milliseconds(500)) != std::future_status::ready);
    display.Xdotool("keyup d");

    const Outcome recorded = game.get();
    EXPECT_EQ(recorded.Component("Hero", "Walker").at("width"), 200);
    for (const char* flags : {"--headless --threads 1", "--headless --threads 7", "--threads 3"})
        EXPECT_TRUE(Cleanly(fmt::format("run g --replay r.replay --dump - {}", flags)).out == recorded.out) << flags;
}

TEST_F(Replaying, NamesTheFirstFrameThatDivergesAndOnAnotherBuildOnlyWarns)
{
    Cleanly("run g --headless --frames 20 --record r.replay");
    const ScopedVariable nudge("NUDGE", "1");
    const Outcome same = Tenon("run g --headless --replay r.replay");
    EXPECT_EQ(same.status, 1);
    EXPECT_THAT(same.err, testing::StartsWith("r.replay: error: the replay diverges in frame 7 (in scripts' fields)"));
    EXPECT_EQ(std::ranges::count(same.err, '\n'), 1);

    WriteScript("More.cpp", "int more = 1;");
    const Outcome other = Tenon("run g --headless --replay r.replay --dump -");
    EXPECT_EQ(other.status, 0);
    EXPECT_THAT(other.err, AllOf(HasSubstr("warning: the replay diverges in frame 7"), HasSubstr("another build")));
    EXPECT_EQ(Json::parse(other.out).at("frame"), 20);
}

TEST_F(Replaying, ARunThatCrashedIsRecordedUpToItsCrash)
{
    const ScopedVariable crash("CRASH", "1");
    EXPECT_EQ(Tenon("run g --headless --record r.replay").status, 3);
    EXPECT_THAT(Tenon("run g --headless --replay r.replay").err, HasSubstr("Walker on 'Hero', in frame 9: aborted"));
}

TEST_F(Replaying, AFileOfVersion1Plays)
{
    folder.Write("r.replay", ReadFile(SourceFolder() / "tests/cli/data/Version1.replay"));
    const Outcome outcome = Cleanly("run g --headless --replay r.replay --record again.replay --dump -");
    EXPECT_EQ(Json::parse(outcome.out).at("frame"), 4);
    EXPECT_EQ(outcome.Component("Hero", "Walker").at("width"), 800);
    EXPECT_EQ(outcome.Component("Hero", "Walker").at("clicks"), 1);
    EXPECT_GT(outcome.Object("Hero").at("worldPosition").at(0), 0);
    EXPECT_TRUE(Cleanly("run g --headless --replay again.replay --dump -").out == outcome.out);
}

TEST_F(ReplayFiles, BadOnesAreRefusedAtTheirLine)
{
    const std::string scene = R"(<Scene version="1"/>)";
    folder.Write("s.xml", scene);
    const std::string start = "tenon-replay 1\nscene s.xml\nsize 8 8\n";
    for (const auto& [text, message] :
         std::map<std::string, std::string>{{"", "r: error: it is empty"},
                                            {scene + '\n', "r:1: error: it is not a replay"},
                                            {"tenon-replay 2\n", "r:1: error: it has version 2"},
                                            {start + "frame nan\n", "r:4: error: frame: 'nan'"},
                                            {start + "frame -1\n", "r:4: error: a frame cannot be shorter than 0"},
                                            {start + "kye A true\n", "r:4: error: a replay has no line 'kye'"},
                                            {start + "key A\n", "r:4: error: `key` takes 2 values, and has fewer"},
                                            {start + "size 0 8\n", "r:4: error: each side of a size"}})
    {
        folder.Write("r", text);
        const Outcome outcome = Tenon("run s.xml --headless --replay r");
        EXPECT_EQ(outcome.status, 1) << text;
        EXPECT_THAT(outcome.err, testing::StartsWith(message));
    }

    EXPECT_THAT(Tenon("run s.xml --headless --record s.xml").err, HasSubstr("which is not a replay"));
    EXPECT_EQ(folder.Read("s.xml"), scene);
    EXPECT_EQ(Tenon("run s.xml --headless --watch --record r").status, 2);
}

} // namespace tenon::test
