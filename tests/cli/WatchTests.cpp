#include "CliTest.h"

#include <future>

namespace tenon::test
{
namespace
{

/// `tenon run --watch` in a project whose path has a space and Hangul. It ends when a file named stop appears.
struct Watching : CliTest
{
    Watching()
    {
        NewProject(R"(<GameObject name="a"><Script type="Counter"/><Script type="Stopper"/></GameObject>)");
        WriteScript("Counter.h", Counter("\"first\""));
        WriteScript("Stopper.h", R"(#include <unistd.h>
            struct Stopper : MonoBehaviour
            {
                void Start() override { Log::Info("started"); }
                void Update() override { if (access("stop", F_OK) == 0) World::GetCurrent().RequestQuit(); }
            };
            REGISTER_SCRIPT(Stopper, "Stopper");)");
        std::filesystem::rename(folder / "g", folder / "내 game");
        std::filesystem::create_directory_symlink("내 game", folder / "g");
        folder.Write(".err", "");
        game = std::async(std::launch::async, [this] { return Tenon("run '내 game' --headless --watch --dump -"); });
        Await("started");
    }

    ~Watching() override { folder.Write("stop", ""); }

    /// Its Update is on line 11 of the file.
    static std::string Counter(const std::string& word)
    {
        return R"(struct Counter : MonoBehaviour
            {
                static void Reflect(TypeBuilder<Counter>& type)
                {
                    type.Field("frames", &Counter::frames);
                    type.Field("note", &Counter::note);
                }
                void Update() override { ++frames; if (!std::exchange(hasSpoken, true)) Log::Info("{}", )" +
               word + R"(); }
                int frames = 0;
                std::string note;
                bool hasSpoken = false;
            };
            REGISTER_SCRIPT(Counter, "Counter");)";
    }

    /// Until the game logs this, after what was last awaited.
    void Await(const std::string& text)
    {
        for (int tries = 0; tries < 12'000; ++tries)
        {
            const bool hasEnded = game.wait_for(std::chrono::milliseconds(10)) == std::future_status::ready;
            if (const std::size_t place = folder.Read(".err").find(text, _seen); place != std::string::npos)
            {
                _seen = place + text.size();
                return;
            }
            if (hasEnded)
                break;
        }
        folder.Write("stop", "");
        throw std::runtime_error("the game did not say '" + text + "', but:\n" + folder.Read(".err"));
    }

    std::future<Outcome> game;

private:
    std::size_t _seen = 0;
};

} // namespace

TEST_F(Watching, SavedScriptsAndScenesReachTheGameAndAnErrorDoesNotStopIt)
{
    WriteScript("Counter.h", Counter("\"second\""));
    Await("Reloaded the scripts");
    Await("second");
    WriteScript("Counter.h", Counter("third"));
    Await("scripts/Counter.h:11:");
    Await("the old scripts run on");
    WriteScript("Counter.h", Counter("\"third\""));
    Await("Reloaded the scripts");

    std::string scene = folder.Read("g/scenes/main.xml");
    scene.insert(scene.find(R"("Counter")") + 9, R"( note="edited"/><Script type="Late")");
    std::filesystem::rename(folder.Write("g/scenes/.main.tmp", scene), folder / "g/scenes/main.xml");
    Await("scenes/main.xml\n");
    WriteScript("new folder/Late.h",
                R"(struct Late : MonoBehaviour { void Start() override { Log::Info("better late"); } };
        REGISTER_SCRIPT(Late, "Late");)");
    Await("better late");

    folder.Write("stop", "");
    const Outcome outcome = game.get();
    EXPECT_EQ(outcome.status, 0);
    EXPECT_EQ(outcome.Component("a", "Counter").at("frames"), Json::parse(outcome.out).at("frame"));
    EXPECT_EQ(outcome.Component("a", "Counter").at("note"), "edited");
    EXPECT_EQ(outcome.err.find("started"), outcome.err.rfind("started"));
}

TEST_F(Watching, ACrashInNewCodeIsReportedAtItsLine)
{
    WriteScript("Counter.h", Counter("GetComponent<Light>()->GetIntensity()"));
    Await("crashed in Update of Counter on 'a'");
    Await("scripts/Counter.h:11\n");
    EXPECT_EQ(game.get().status, 3);
}

} // namespace tenon::test
