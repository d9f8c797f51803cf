#include "HostTest.h"

#include "LogLimiter.h"
#include "System.h"

#include <csignal>
#include <fstream>
#include <sys/wait.h>
#include <thread>
#include <unistd.h>

namespace tenon::test
{
namespace
{

using namespace protocol;
using namespace testing;
using namespace std::chrono_literals;

constexpr HostLimits Tight{600ms, 200 << 20};

class FaultyScript : public HostTest
{
public:
    void Commit(std::string_view fault, const HostLimits& limits = Tight)
    {
        StartWithScripts(limits);
        Open(Object(1, R"(<Script type="Faulty"/>)") +
             Object(2, fmt::format(R"(<Script type="Faulty" fault="{}"/>)", fault)));
    }

    static std::string PlaceOf(std::string_view text) { return fmt::format("scripts/Game.cpp:{}", LineOf(text)); }

    void ExpectEnd(std::string_view start, std::string_view code)
    {
        const Ended ended = AwaitEnd();
        EXPECT_EQ(ended.script, "Faulty");
        EXPECT_EQ(ended.object, Id(2));
        EXPECT_THAT(ended.report, AllOf(StartsWith(fmt::format("{} in Update of Faulty on 'Object 2'", start)),
                                        HasSubstr(PlaceOf(code))));
    }

    /// A zombie has ended.
    static bool EndsSoon(int process)
    {
        for (int turn = 0; turn < 1000; ++turn, std::this_thread::sleep_for(10ms))
        {
            std::string status;
            if (!std::getline(std::ifstream(fmt::format("/proc/{}/stat", process)), status) ||
                status.find(") Z") != std::string::npos)
                return true;
        }
        return false;
    }
};

TEST_F(FaultyScript, ThatCrashesIsNamed)
{
    Commit("Crash");
    ExpectEnd("crashed", "*nowhere = 1");
}

TEST_F(FaultyScript, ThatLoopsIsNamed)
{
    Commit("Loop");
    ExpectEnd("stuck", "case Fault::Loop");
}

TEST_F(FaultyScript, ThatEatsMemoryIsNamed)
{
    Commit("Hog", {60s, Tight.memory});
    ExpectEnd("ran out of memory", "case Fault::Hog");
}

TEST_F(FaultyScript, ThatMakesObjectsWithoutEndIsNamed)
{
    Commit("Spawn", {60s, Tight.memory});
    ExpectEnd("ran out of memory", "case Fault::Spawn");
}

TEST_F(FaultyScript, ThatCallsExitIsNamed)
{
    Commit("Exit");
    ExpectEnd("ended", "case Fault::Exit");
}

TEST_F(FaultyScript, ThatPrintsWithoutEndIsNamedAndItsLinesAreBounded)
{
    Commit("Print");
    ExpectEnd("stuck", "case Fault::Print");
    const std::vector<LogLine> lines = Take<LogLine>();
    EXPECT_EQ(lines.at(0).text, "printed 0");
    EXPECT_THAT(lines, Contains(Field(&LogLine::text, HasSubstr("were dropped"))));
    EXPECT_LT(lines.size(), 5 * LogLimiter::Burst);
}

TEST_F(FaultyScript, ThatSpoilsTheSocketEndsOnlyItsHost)
{
    Commit("Garbage", {});
    EXPECT_THAT(AwaitEnd().report, HasSubstr("a message is damaged"));
}

TEST_F(FaultyScript, ThatFloodsTheLogIsNamedAndEveryLineIsAccountedFor)
{
    Commit("Flood", {});
    const std::vector<LogLine> lines = Take<LogLine>();
    EXPECT_LT(lines.size(), 5 * LogLimiter::Burst);
    EXPECT_THAT(lines.back().text, EndsWith("from Faulty were dropped, in Update on 'Object 2'"));
    EXPECT_EQ(lines.back().object, Id(2));
    int total = 0;
    for (const LogLine& line : lines)
        total += line.level == LogLevel::Info ? 1 : std::stoi(line.text);
    EXPECT_EQ(total, 50'000);
}

TEST_F(FaultyScript, ThatRepeatsALineHasItCounted)
{
    Commit("Repeat", {});
    const std::vector<LogLine> lines = Take<LogLine>();
    EXPECT_THAT(lines, AllOf(SizeIs(Lt(100)), Each(Field(&LogLine::text, "again"))));
    std::uint64_t total = 0;
    for (const LogLine& line : lines)
        total += line.count;
    EXPECT_EQ(total, 50'000U);
}

TEST_F(FaultyScript, ThatLoopsInParallelIsNamed)
{
    std::string objects;
    for (std::uint64_t id = 1; id <= 3000; ++id)
        objects += Object(id, id == 2900 ? R"(<Script type="Crowd" fault="Loop"/>)" : R"(<Script type="Crowd"/>)");
    StartWithScripts(Tight);
    Open(objects, true);
    const Ended ended = AwaitEnd();
    EXPECT_EQ(ended.object, Id(2900));
    EXPECT_THAT(ended.report, StartsWith("stuck in Update of Crowd"));
}

TEST_F(FaultyScript, WhoseConstructorLoopsIsNamedAndCanBeLeftOut)
{
    const ScopedVariable loops("CONSTRUCTOR_LOOPS", "1");
    StartWithScripts(Tight);
    const Ended ended = AwaitEnd();
    EXPECT_THAT(ended.report, StartsWith("stuck in the constructor of Stillborn"));

    Start(Tight);
    Do(LoadScripts{BuildLibrary().string(), {ended.script}});
    EXPECT_THAT(TakeLast<Types>().schema.components,
                Contains(AllOf(Field(&TypeSchema::name, "Stillborn"), Field(&TypeSchema::fields, SizeIs(1)))));
    Open(Object(1, R"(<Script type="Stillborn"/>)"));
    EXPECT_THAT(TakeLog(), HasSubstr("the script 'Stillborn' is missing"));
}

TEST_F(FaultyScript, InAStaticInitialiserIsPlacedByTheHostAndByTheProbe)
{
    const std::string library = BuildLibrary().string();
    const auto probe = [&](const char* fault, const char* seconds)
    {
        const ScopedVariable early("EARLY_FAULT", fault);
        const ProgramResult result =
            RunProgram(std::array<std::string, 3>{FindEngineFolder() / "tenon-probe", library, seconds}, 20'000);
        EXPECT_FALSE(result.succeeded);
        EXPECT_LE(result.output.size(), 20'000U);
        return result.output;
    };
    EXPECT_THAT(probe("2", "1"), AllOf(HasSubstr("stuck outside"), HasSubstr(PlaceOf("case Fault::Loop"))));
    EXPECT_THAT(probe("3", "60"), AllOf(HasSubstr("ran out of memory"), HasSubstr(PlaceOf("case Fault::Hog"))));
    EXPECT_THAT(probe("7", "1"), AllOf(StartsWith("printed 0"), HasSubstr(PlaceOf("case Fault::Print"))));

    const ScopedVariable early("EARLY_FAULT", "2");
    StartWithScripts(Tight);
    EXPECT_THAT(AwaitEnd().report, AllOf(HasSubstr("static initialiser"), HasSubstr(PlaceOf("case Fault::Loop"))));
}

TEST_F(FaultyScript, IsNotBlamedForSlowWorkOfTheEngine)
{
    StartWithScripts({150ms, 0});
    Open(Object(1, R"(<Terrain noise.resolution="2049"/><Script type="Faulty"/>)"));
    Show(protocol::View::Scene);
    EXPECT_FALSE(Has<Ended>());
}

TEST_F(FaultyScript, GetsItsLastHooksWhenItsGameIsStopped)
{
    StartWithScripts();
    Open(Object(1, fmt::format(R"(<Script type="Walker" farewell="{}"/>)", (folder / "end").string())), true);
    const int process = host->GetProcessId();
    host.reset();
    ASSERT_TRUE(EndsSoon(process));
    EXPECT_EQ(folder.Read("end"), "gone");
}

TEST_F(FaultyScript, ThatIsStuckEndsWithAnEditorThatIsKilled)
{
    BuildLibrary();
    const pid_t editor = fork();
    if (editor == 0)
    {
        Commit("None", {60s, 0});
        folder.Write("host", std::to_string(host->GetProcessId()));
        host->Send(SetFields{{Id(2), "Faulty"}, R"(<Script fault="Loop"/>)"});
        Await([this] { return host->GetSilence() > 500ms; });
        raise(SIGKILL);
    }
    int status = 0;
    waitpid(editor, &status, 0);
    ASSERT_TRUE(WIFSIGNALED(status));
    EXPECT_TRUE(EndsSoon(std::stoi(folder.Read("host"))));
}

} // namespace
} // namespace tenon::test
