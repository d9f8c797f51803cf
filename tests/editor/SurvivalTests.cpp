#include "EditorTest.h"

#include "session/Preferences.h"

#include <QElapsedTimer>

namespace tenon::test
{

struct Misdeed
{
    const char* name;
    const char* code;
    /// A part of what the user is told.
    const char* cause;
};

void PrintTo(const Misdeed& misdeed, std::ostream* stream)
{
    *stream << misdeed.name;
}

/// Each test has an unsaved edit open when the script misbehaves.
struct Surviving : EditorTest, testing::WithParamInterface<Misdeed>
{
    Surviving()
    {
        Preferences preferences;
        preferences.patienceSeconds = 3;
        preferences.memoryMebibytes = 700;
        preferences.Save();
        WriteProject(R"(<GameObject name="Victim"><Script type="Villain"/></GameObject>)");
        WriteVillain("");
        Launch();
        Select("Victim");
        Type(Find("posX"), "1");
        Type(Find("posX"), "2");
    }

    /// Misbehave is on line 4 of its file.
    void WriteVillain(const std::string& more) const
    {
        WriteScript("Villain.cpp",
                    std::string("int* volatile nowhere; volatile bool always = true; std::vector<std::string> hoard;\n"
                                "int Misbehave() { ") +
                        GetParam().code + R"( return 0; }
            struct Villain : MonoBehaviour
            {
                static void Reflect(TypeBuilder<Villain>& type) { type.RunInEditMode().Field("inEdit", &Villain::inEdit); }
                void Update() override { if (inEdit || World::GetCurrent().GetMode() == EngineMode::Play) Misbehave(); }
                bool inEdit = false;
            };
            REGISTER_SCRIPT(Villain, "Villain");)" +
                        more);
    }

    bool IsFlood() const { return GetParam().name == std::string("Flood"); }

    void ExpectUndoAndSaveToWork()
    {
        Settle();
        EXPECT_LE(GetSession().GetLog().GetLines().size(), ConsoleLog::MaxLines);
        Select("Victim");
        while (NumberIn("posX") == 2)
            Press("Ctrl+Z");
        Press("Ctrl+S");
        EXPECT_THAT(Read("scenes/main.xml"), HasSubstr(R"(posX="1")"));
    }
};

TEST_P(Surviving, InPlayInEditModeAndInAStaticInitialiser)
{
    Press("Ctrl+P");
    AwaitLog(GetParam().cause);
    if (IsFlood())
        Press("Ctrl+P");
    else
    {
        Await("Play to end", [this] { return !GetSession().IsPlaying(); });
        EXPECT_THAT(ReadNotices(), HasSubstr("Update of Villain on 'Victim'"));
        EXPECT_EQ(GetSession().GetLog().GetLatest()->line, 4);
    }

    GetSession().GetLog().Clear();
    Click("inEdit");
    AwaitLog(GetParam().cause);
    if (!IsFlood())
        Await("the script to be left out",
              [this] { return ReadNotices().find("runs without Villain") != std::string::npos; });
    ExpectUndoAndSaveToWork();

    Type(Find("posX"), "2");
    GetSession().GetLog().Clear();
    WriteVillain("int early = [] { while (always) Misbehave(); return 0; }();");
    AwaitLog("scripts/Villain.cpp:");
    EXPECT_THAT(ReadNotices(), HasSubstr("The scripts have errors"));
    ExpectUndoAndSaveToWork();
}

INSTANTIATE_TEST_SUITE_P(
    AScript, Surviving,
    testing::Values(Misdeed{"Segfault", "*nowhere = 1;", "segmentation fault"},
                    Misdeed{"EndlessLoop", "while (always) {}", "Villain"},
                    Misdeed{"MemoryHog", "while (always) hoard.emplace_back(1 << 24, 'x');", "memory"},
                    Misdeed{"Flood", "for (int i = 0; i < 20000; ++i) Log::Info(\"{}\", Random::Value());",
                            "from Villain"}),
    [](const auto& test) { return test.param.name; });

} // namespace tenon::test
