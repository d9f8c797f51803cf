#include "HostTest.h"

namespace tenon::test
{
namespace
{

using namespace protocol;
using namespace testing;
using namespace std::chrono_literals;
using protocol::View;

class PlayHost : public HostTest
{
public:
    void Play(std::string_view objects, bool isPaused = false)
    {
        StartWithScripts();
        host->Send(SetPaused{isPaused});
        Open(objects, true);
    }

    std::string Inspect(ObjectId object)
    {
        Do(Select{{object}});
        return TakeLast<Inspected>().objects.at(0).xml;
    }

    /// As "1 2<1 3": each name's last word, and its parent's id.
    std::string TakeOutline()
    {
        std::string text;
        for (const LiveObject& object : TakeLast<LiveOutline>().objects)
        {
            text += (text.empty() ? "" : " ") + object.name.substr(object.name.find(' ') + 1);
            if (object.parent != ObjectId::None)
                text += fmt::format("<{}", static_cast<std::uint64_t>(object.parent));
        }
        return text;
    }

    void Press(KeyCode key) { Do(ViewInput{View::Game, {KeyEvent{key, true}, KeyEvent{key, false}}}); }
};

const std::string Walker = Object(1, R"(<Script type="Walker"/>)");

TEST_F(PlayHost, RunsInRealTimeAndDrawsEveryFrame)
{
    Play(Walker + Object(2, "<Camera/>"));
    Do(SetProfiling{true});
    Show(View::Game);
    for (int frame = 0; frame < 5; ++frame)
        Await([this] { return !Take<Frame>().empty(); });
    const std::vector<ProfileFrame> profiles = Take<ProfileFrame>();
    EXPECT_THAT(profiles, Contains(Field(&ProfileFrame::entries, Contains(Field(&ProfileEntry::phase, "Draw")))));
    EXPECT_THAT(profiles.back().entries,
                Contains(AllOf(Field(&ProfileEntry::phase, "Update"), Field(&ProfileEntry::script, "Walker"))));
    float sum = 0;
    for (const ProfileEntry& entry : profiles.back().entries)
        sum += entry.script.empty() ? entry.milliseconds : 0;
    EXPECT_LE(sum, profiles.back().milliseconds);
}

TEST_F(PlayHost, StretchesALargeGameToItsFullSizeAndDrawsItProperlyWhenPaused)
{
    Play(Object(1, R"(<Camera clearMode="Color" backgroundColorR="0" backgroundColorG="0"/>)") +
         Object(2, R"(<Canvas/><UIImage colorG="0" colorB="0"/>)"));
    Show(View::Game, 1600, 1000);
    for (const bool isPaused : {false, true})
    {
        Do(SetPaused{isPaused});
        ASSERT_EQ(picture.width, 1600);
        EXPECT_THAT(PixelAt(picture, 1590, 990), IsBlue());
        EXPECT_THAT(CenterOf(picture), IsRed());
    }
}

TEST_F(PlayHost, PausesAndSteps)
{
    Play(Walker, true);
    EXPECT_TRUE(TakeLast<GameState>().isPaused);
    Do(Step{});
    Do(Step{});
    Listen(100ms);
    EXPECT_THAT(Inspect(Id(1)), HasSubstr(R"(frames="2")"));

    Do(SetPaused{false});
    Press(KeyCode::L);
    EXPECT_EQ(TakeLast<GameState>(), (GameState{false, false, true, false}));
    Press(KeyCode::P);
    EXPECT_TRUE(TakeLast<GameState>().isPaused);
}

TEST_F(PlayHost, ShowsWhatScriptsMakeAndFindsIt)
{
    Play(Walker);
    Press(KeyCode::N);
    const LiveObject spawned = TakeLast<LiveOutline>().objects.at(1);
    EXPECT_EQ(spawned.name, "Spawned");
    EXPECT_EQ(spawned.type, "Light");
    EXPECT_THAT(Inspect(spawned.id), AllOf(HasSubstr(R"(tag="Untagged")"), HasSubstr("<Light ")));
    Listen(300ms);
    EXPECT_FALSE(Has<LiveOutline>());
}

TEST_F(PlayHost, ChangesComponents)
{
    Play(Walker + Object(2, "<BoxCollider/>"), true);
    Do(AddComponent{Id(1), R"(<Script type="Walker" speed="7"/>)"});
    const LogLine line = TakeLast<LogLine>();
    EXPECT_EQ(line.text, "awake at 7");
    EXPECT_EQ(line.object, Id(1));
    EXPECT_THAT(line.file, EndsWith("scripts/Game.cpp"));
    EXPECT_EQ(line.line, LineOf("awake at"));

    Do(SetFields{{Id(1), "Walker", 1},
                 R"(<Script enabled="false" wall="0000000000000002"><stops><Item wait="5"/></stops></Script>)"});
    Do(RemoveComponent{{Id(1), "Walker", 0}});
    EXPECT_THAT(Inspect(Id(1)), AllOf(HasSubstr(R"(enabled="false")"), HasSubstr(R"(wall="0000000000000002")"),
                                      HasSubstr(R"(<Item wait="5")"), Not(HasSubstr(R"(wall="")"))));
}

TEST_F(PlayHost, ChangesTheHierarchy)
{
    Play(Object(1, R"(<Transform posX="2"/><BoxCollider/>)") + Object(2, "") + Object(3, ""), true);
    Do(MoveObjects{{Id(2), Id(3)}, Id(1)});
    EXPECT_EQ(TakeOutline(), "1 2<1 3<1");
    EXPECT_THAT(Inspect(Id(2)), HasSubstr(R"(posX="-2")"));
    Do(AddObjects{SceneOf(Object(4, R"(<Script type="Walker" wall="0000000000000001"/>)")), Id(1), Id(3)});
    EXPECT_EQ(TakeOutline(), "1 2<1 4<1 3<1");
    EXPECT_THAT(Inspect(Id(4)), HasSubstr(R"(wall="0000000000000001")"));
    Do(MoveObjects{{Id(3)}, ObjectId::None, Id(1)});
    EXPECT_EQ(TakeOutline(), "3 1 2<1 4<1");

    Do(DuplicateObjects{{Id(2)}});
    EXPECT_EQ(TakeOutline(), "3 1 2<1 2<1 4<1");
    Do(RemoveObjects{{TakeLast<Duplicated>().objects.at(0), Id(3)}});
    EXPECT_EQ(TakeOutline(), "1 2<1 4<1");

    Do(AddObjects{SceneOf(Object(5, R"(<Transform posX="wide"/>)"))});
    EXPECT_THAT(TakeLog(), HasSubstr("'wide'"));
    Do(CopyObjects{{Id(4), Id(1)}});
    Do(RemoveObjects{{Id(1)}});
    EXPECT_EQ(TakeOutline(), "");
    Do(AddObjects{TakeLast<Copied>().xml});
    EXPECT_EQ(TakeOutline(), "1 2<1 4<1");
}

TEST_F(PlayHost, SaysWhichStateAnAnimatorIsIn)
{
    std::filesystem::create_directory(folder / "assets");
    copy(SourceFolder() / "samples/gallery/assets/Fox.glb", folder / "assets");
    Start();
    Do(PreviewAsset{"assets/Fox.glb", 8});
    const std::string clip = TakeLast<AssetPreview>().clips.at(0);
    host->Send(Select{{Id(1)}});
    Open(Object(1, fmt::format(R"(<MeshRenderer model="assets/Fox.glb"/><Animator clip="{}"/>)", clip)), true);
    const InspectedObject fox = TakeLast<Inspected>().objects.at(0);
    EXPECT_EQ(fox.state, clip);
    EXPECT_THAT(fox.progress, AllOf(Gt(0), Lt(1)));
}

TEST_F(PlayHost, ReloadsScriptsAndKeepsTheirValues)
{
    Play(Object(1, R"(<Script type="Walker" speed="3"/>)"), true);
    const std::filesystem::path library = BuildLibrary("newer", R"(#include <tenon/Tenon.h>
        struct Walker : tenon::MonoBehaviour
        {
            static void Reflect(tenon::TypeBuilder<Walker>& type) { type.Field("speed", &Walker::speed); type.Field("age", &Walker::age); }
            float speed = 0;
            int age = 9;
        };
        REGISTER_SCRIPT(Walker, "Walker");)");
    Do(LoadScripts{library.string(), {}});
    EXPECT_EQ(TakeLast<Types>().schema.components.back().fields.at(1).name, "age");
    EXPECT_THAT(Inspect(Id(1)), HasSubstr(R"(speed="3" age="9")"));

    Do(LoadScripts{folder.Write("Bad.so", "not a library").string(), {}});
    EXPECT_THAT(TakeLog(), HasSubstr("the old scripts run on"));
    EXPECT_THAT(Inspect(Id(1)), HasSubstr(R"(speed="3" age="9")"));
}

} // namespace
} // namespace tenon::test
