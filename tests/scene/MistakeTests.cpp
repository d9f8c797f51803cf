#include "SceneTest.h"

namespace tenon::test
{
namespace
{

class Doorbell : public MonoBehaviour
{
public:
    static void Reflect(TypeBuilder<Doorbell>& type)
    {
        type.Field("pressed", &Doorbell::_pressed);
        type.Field("more", &Doorbell::_more);
        type.Method("Chime", &Doorbell::Chime);
    }

    void Chime() {}

private:
    Event _pressed;
    std::vector<Event> _more;
};

REGISTER_SCRIPT(Doorbell, "Doorbell");

using Mistakes = SceneTest;

TEST_F(Mistakes, AHookThatKeepsThrowingIsCountedAndANewProblemIsStillTold)
{
    std::string problem = "ouch";
    CreateProbe("a");
    On("a.Update", [&](Probe&) { throw Error(problem); });
    Tick(150);
    EXPECT_EQ(log.Take(), "error: Probe::Update on 'a' threw: ouch\n"
                          "error: Probe::Update on 'a' threw: ouch (10 times so far)\n"
                          "error: Probe::Update on 'a' threw: ouch (100 times so far)\n");
    for (int frame = 0; frame < 100; ++frame)
    {
        problem = std::to_string(frame);
        Tick();
    }
    const std::string lines = log.Take();
    EXPECT_THAT(lines, HasSubstr("threw: 0\n"));
    EXPECT_EQ(std::ranges::count(lines, '\n'), 4);
}

TEST_F(Mistakes, AWaitOfNaNIsNamed)
{
    const CoroutineId id =
        CreateProbe("a")->StartCoroutine([]() -> Coroutine { co_await WaitForSeconds(std::nan("")); });
    Tick(2);
    EXPECT_FALSE(id.IsRunning());
    EXPECT_THAT(log.Take(), HasSubstr("a coroutine of Probe on 'a': it cannot wait for nan seconds"));
}

TEST_F(Mistakes, AnEventThatCannotBeCalledIsFoundOnLoading)
{
    ASSERT_TRUE(Open(R"(<GameObject name="Door">
        <Script type="Doorbell" pressed.target="Hall" pressed.script="Doorbell" pressed.method="Chim"><more>
            <Item target="Hall" script="Doorbell" method="Chime"/><Item target="Hall" script="Lost" method="Any"/>
            <Item target="Hall" script="Dorbell" method="Chime"/></more></Script></GameObject>
        <GameObject name="Hall"><Script type="Doorbell"/><Script type="Lost"/></GameObject>)"));
    const std::string lines = log.Take();
    EXPECT_THAT(lines, HasSubstr("'Door': Doorbell.pressed: Doorbell has no method 'Chim' (did you mean 'Chime'?)"));
    EXPECT_THAT(lines,
                HasSubstr("'Door': Doorbell.more[2]: 'Hall' has no script 'Dorbell' (did you mean 'Doorbell'?)"));
    EXPECT_THAT(lines, HasSubstr("the script 'Lost' is missing"));
    EXPECT_EQ(std::ranges::count(lines, '\n'), 3) << lines;
}

TEST_F(Mistakes, EachPlayBeginsAsTheFirstDid)
{
    world->Stop();
    CreateProbe("a");
    On("a.Start", [](Probe&) { throw Error(std::to_string(Random::Range(0, 1'000'000))); });
    std::vector<std::string> logs;
    for (int play = 0; play < 2; ++play)
    {
        world->Play();
        Tick();
        Time::SetFixedDeltaTime(0.5f);
        Cursor::SetLockState(CursorLockMode::Locked);
        Cursor::SetVisible(false);
        Layers::SetName(0, "Renamed");
        world->Stop();
        logs.push_back(log.Take());
    }
    EXPECT_THAT(logs[0], HasSubstr("threw"));
    EXPECT_EQ(logs[1], logs[0]);
    EXPECT_EQ(Time::FixedDeltaTime(), 0.02f);
    EXPECT_EQ(Cursor::GetLockState(), CursorLockMode::None);
    EXPECT_TRUE(Cursor::IsVisible());
    EXPECT_EQ(Layers::GetName(0), "Default");
}

} // namespace
} // namespace tenon::test
