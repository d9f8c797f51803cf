#include "CliTest.h"

namespace tenon::test
{
namespace
{

using testing::ContainsRegex;

/// The script's first line is line 4 of its file.
constexpr const char* Faulty = R"(int* volatile nowhere = nullptr;
[[gnu::noinline]] void Poke() { *nowhere = 1; }
[[gnu::noinline]] int Dig(int depth) { volatile char room[64]{}; return depth < 0 ? 0 : Dig(depth + 1) + room[depth & 1]; }
void Misbehave(const std::string& how)
{
    volatile int zero = 0;
    if (how == "null") Poke();
    if (how == "abort") std::abort();
    if (how == "overflow") Log::Info("{}", Dig(zero));
    if (how == "call") reinterpret_cast<void (*)()>(nowhere)();
    if (how == "heap") { void* volatile block = std::malloc(2000); std::free(block); std::free(block); }
    if (how == "noexcept") [&]() noexcept { Log::Info("{}", std::stoi(how)); }();
}
struct Faulty : MonoBehaviour
{
    static void Reflect(TypeBuilder<Faulty>& type)
    {
        type.Field("how", &Faulty::how);
        type.Field("when", &Faulty::when);
        type.Method("Pressed", &Faulty::Pressed);
        type.Method("Stepped", &Faulty::Stepped);
    }
    void At(const char* hook) { if (when == hook) Misbehave(how); }
    void Awake() override { At("Awake"); }
    void Start() override
    {
        StartCoroutine([this]() -> Coroutine { co_await WaitForNextFrame(); At("coroutine"); });
        Event event;
        event.SetTarget(GetGameObject(), GetTypeName(), "Pressed");
        event.Invoke();
    }
    void Update() override { if (Time::FrameCount() == 3) At("Update"); }
    void OnTriggerEnter(Collider*) override { At("OnTriggerEnter"); }
    void OnDestroy() override { At("OnDestroy"); }
    void Pressed() { At("Pressed"); }
    void Stepped() { At("Stepped"); }
    std::string how, when;
};
struct Swarming : Faulty
{
    static void Reflect(TypeBuilder<Swarming>& type) { type.Parallel(); }
};
REGISTER_SCRIPT(Faulty, "Faulty");
REGISTER_SCRIPT(Swarming, "Swarming");)";

constexpr const char* Stepping = R"(<Animator><states>
    <Item name="Walk"><events><Item time="0.03" method="Stepped"/></events></Item></states></Animator>)";

struct Crashing : CliTest
{
    Crashing()
    {
        NewProject();
        WriteScript("Faulty.cpp", Faulty);
    }

    /// The culprit is one among many of its type.
    std::string Report(const std::string& how, const std::string& when, const std::string& type = "Faulty") const
    {
        std::string others;
        for (int i = 0; i < 3000; ++i)
            others += fmt::format(R"(<GameObject name="Innocent"><Script type="{}"/></GameObject>)", type);
        folder.Write("g/scenes/main.xml", fmt::format(R"(<Scene version="1">{0}
            <GameObject name="Culprit"><BoxCollider/><Rigidbody/><Script type="{1}" how="{2}" when="{3}"/>
                {4}</GameObject>
            <GameObject name="Zone"><BoxCollider isTrigger="true"/></GameObject>{0}</Scene>)",
                                                      others, type, how, when, when == "Stepped" ? Stepping : ""));
        const Outcome outcome = Tenon("run g --headless --frames 5 --threads 4");
        EXPECT_EQ(outcome.status, 3) << how << " in " << when << '\n' << outcome.err;
        return outcome.err;
    }
};

} // namespace

TEST_F(Crashing, EachKindNamesScriptObjectHookAndLine)
{
    const std::string start = "error: crashed in Update of Faulty on 'Culprit', in frame 3: ";
    EXPECT_THAT(Report("null", "Update"),
                AllOf(testing::StartsWith(start + "segmentation fault at 0x0, through a null pointer\n"
                                                  "    Poke() at g/scripts/Faulty.cpp:5\n"),
                      ContainsRegex("Misbehave.* at g/scripts/Faulty.cpp:10\n")));
    EXPECT_THAT(Report("abort", "Update"), AllOf(HasSubstr(start + "aborted"), HasSubstr("Faulty.cpp:11\n")));
    EXPECT_THAT(Report("call", "Update"), AllOf(HasSubstr("where there is no code"), HasSubstr("Faulty.cpp:13\n")));
    EXPECT_THAT(Report("heap", "Update"), AllOf(HasSubstr(start), HasSubstr("Faulty.cpp:14\n")));
    EXPECT_THAT(Report("noexcept", "Update"), AllOf(HasSubstr(start + "aborted"), HasSubstr("Faulty.cpp:15\n")));

    for (const char* type : {"Faulty", "Swarming"})
    {
        const std::string report = Report("overflow", "Update", type);
        EXPECT_THAT(report, AllOf(HasSubstr(fmt::format("Update of {} on 'Culprit', in frame 3: stack overflow", type)),
                                  HasSubstr("Dig(int) at g/scripts/Faulty.cpp:6"), HasSubstr("Faulty.cpp:12\n")));
        EXPECT_LT(report.size(), 5000U);
    }
}

TEST_F(Crashing, EachWayIntoAScriptIsNamed)
{
    for (const std::string hook : {"Awake", "OnTriggerEnter", "OnDestroy"})
        EXPECT_THAT(Report("null", hook), HasSubstr("crashed in " + hook + " of Faulty on 'Culprit'"));
    EXPECT_THAT(Report("null", "coroutine"), HasSubstr("crashed in a coroutine of Faulty on 'Culprit'"));
    EXPECT_THAT(Report("null", "Pressed"), AllOf(HasSubstr("crashed in Pressed of Faulty on 'Culprit'"),
                                                 HasSubstr("set off by Start of Faulty on 'Culprit'")));
    // An animation event, whose method ends in the call that crashes.
    EXPECT_THAT(Report("null", "Stepped"), AllOf(HasSubstr("crashed in Stepped of Faulty on 'Culprit', in frame 2"),
                                                 HasSubstr("Faulty::Stepped() at g/scripts/Faulty.cpp:")));

    WriteScript("Early.cpp", "extern int* volatile nowhere;\nint early = *nowhere;");
    EXPECT_THAT(Report("", ""), AllOf(HasSubstr("outside any script's hook"), HasSubstr("g/scripts/Early.cpp:5")));
}

} // namespace tenon::test
