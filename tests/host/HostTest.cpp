#include "HostTest.h"

#include "Files.h"
#include "ScriptBuild.h"

#include <poll.h>

namespace tenon::test
{
namespace
{

namespace fs = std::filesystem;
using Clock = std::chrono::steady_clock;

constexpr std::string_view SharedScripts = R"(#include <tenon/Tenon.h>
#include <fstream>
#include <unistd.h>
using namespace tenon;

enum class Fault { None, Crash, Loop, Hog, Spawn, Flood, Repeat, Print, Exit, Garbage };

void Commit(Fault fault)
{
    static std::vector<std::vector<char>> hoard;
    static int* volatile nowhere = nullptr;
    static volatile bool forever = true;
    switch (fault)
    {
    case Fault::None: break;
    case Fault::Crash: *nowhere = 1; break;
    case Fault::Loop: while (forever) {} break;
    case Fault::Hog: while (forever) hoard.emplace_back(1 << 20); break;
    case Fault::Spawn: while (forever) GameObject::Create(); break;
    case Fault::Flood: for (int i = 0; i < 50000; ++i) Log::Info("line {}", i); break;
    case Fault::Repeat: for (int i = 0; i < 50000; ++i) Log::Warn("again"); break;
    case Fault::Print: for (int i = 0; forever; ++i) std::printf("printed %d\n", i); break;
    case Fault::Exit: std::exit(0);
    case Fault::Garbage: while (write(3, "this is no message", 18) > 0) sleep(1); break;
    }
}

struct Faulty : MonoBehaviour
{
    static void Reflect(TypeBuilder<Faulty>& type) { type.RunInEditMode(); type.Field("fault", &Faulty::fault); }
    void Update() override { Commit(std::exchange(fault, Fault::None)); }
    Fault fault = Fault::None;
};
REGISTER_SCRIPT(Faulty, "Faulty");

struct Crowd : MonoBehaviour
{
    static void Reflect(TypeBuilder<Crowd>& type) { type.Parallel(); type.Field("fault", &Crowd::fault); }
    void Update() override { Commit(fault); }
    Fault fault = Fault::None;
};
REGISTER_SCRIPT(Crowd, "Crowd");

struct Stillborn : MonoBehaviour
{
    static void Reflect(TypeBuilder<Stillborn>& type) { type.Field("size", &Stillborn::size); }
    Stillborn() { Commit(std::getenv("CONSTRUCTOR_LOOPS") ? Fault::Loop : Fault::None); }
    int size = 0;
};
REGISTER_SCRIPT(Stillborn, "Stillborn");

const char* const Early = std::getenv("EARLY_FAULT");
const bool IsReady = (Commit(static_cast<Fault>(Early ? std::atoi(Early) : 0)), true);

struct Stop
{
    static void Reflect(TypeBuilder<Stop>& type) { type.Field("wait", &Stop::wait); type.Field("next", &Stop::next); }
    float wait = 2;
    std::vector<Stop> next;
};

struct Walker : MonoBehaviour
{
    static void Reflect(TypeBuilder<Walker>& type)
    {
        type.RunInEditMode();
        type.Field("speed", &Walker::speed).Range(0, 20).Tooltip("Metres a second");
        type.Field("frames", &Walker::frames);
        type.Field("wall", &Walker::wall);
        type.Field("stops", &Walker::stops);
        type.Field("farewell", &Walker::farewell);
        type.Method("Halt", &Walker::Halt);
    }
    void Awake() override { if (speed == 7) { Log::Info("awake at {}", speed); Halt(); } }
    void Update() override
    {
        ++frames;
        GetTransform()->Translate(Vec3::Right * speed * Time::DeltaTime());
        if (Input::GetKeyDown(KeyCode::P)) World::GetCurrent().Pause();
        if (Input::GetKeyDown(KeyCode::L)) Cursor::SetLockState(CursorLockMode::Locked);
        if (Input::GetKeyDown(KeyCode::N)) GameObject::Create("Spawned")->AddComponent<Light>();
    }
    void OnDestroy() override { if (!farewell.empty()) std::ofstream(farewell) << "gone"; }
    void Halt() { speed = 0; }
    float speed = 0;
    int frames = 0;
    Ref<Collider> wall;
    std::vector<Stop> stops;
    std::string farewell;
};
REGISTER_SCRIPT(Walker, "A Walker");
)";

} // namespace

std::string Object(std::uint64_t id, std::string_view components, std::string_view attributes)
{
    return fmt::format(R"(<GameObject id="{0:016x}" name="Object {0}" {1}>{2}</GameObject>)", id, attributes,
                       components);
}

std::string SceneOf(std::string_view objects)
{
    return fmt::format(R"(<Scene version="1">{}</Scene>)", objects);
}

HostTest::~HostTest()
{
    EXPECT_EQ(TakeLog(), "");
    for (const protocol::Ended& ended : Take<protocol::Ended>())
        ADD_FAILURE() << ended.report;
}

fs::path HostTest::GetBuildFolder()
{
    return TENON_BUILD_DIR;
}

void HostTest::Start(const protocol::HostLimits& limits)
{
    folder.Write("project.xml", R"(<Project version="1"/>)");
    host.emplace(folder.GetPath(), limits);
}

void HostTest::StartWithScripts(const protocol::HostLimits& limits)
{
    const fs::path library = BuildLibrary();
    host.emplace(GetBuildFolder() / "test-projects/shared", limits);
    host->Send(protocol::LoadScripts{library.string(), {}});
}

fs::path HostTest::BuildLibrary(const std::string& name, std::string_view code) const
{
    Project project;
    project.root = GetBuildFolder() / "test-projects" / name;
    const auto write = [&](const fs::path& file, std::string_view text)
    {
        if (!exists(project.root / file) || ReadFile(project.root / file) != text)
            WriteFileAtomically(project.root / file, text);
    };
    create_directories(project.root / "scripts");
    write(ProjectFileName, R"(<Project version="1"/>)");
    write("scripts/Game.cpp", code.empty() ? SharedScripts : code);
    return BuildScripts(project, {}).library;
}

int HostTest::LineOf(std::string_view text)
{
    return 1 + static_cast<int>(std::ranges::count(SharedScripts.substr(0, SharedScripts.find(text)), '\n'));
}

void HostTest::Do(const protocol::ToHost& message)
{
    host->Send(message);
    host->Send(protocol::Ping{++_pingCount});
    Await([this] { return Has<protocol::Pong>() || Has<protocol::Ended>(); });
    for (const protocol::Pong& pong : Take<protocol::Pong>())
        EXPECT_EQ(pong.request, _pingCount);
}

void HostTest::Open(std::string_view objects, bool play)
{
    Do(protocol::OpenScene{"main.xml", SceneOf(objects), play});
}

void HostTest::Show(protocol::View view, int width, int height)
{
    Do(protocol::ConfigureView{view, width, height, 1, true, false, {}});
}

void HostTest::Poll()
{
    pollfd watched{host->GetDescriptor(), POLLIN, 0};
    poll(&watched, 1, 50);
    for (protocol::FromHost& message : host->Poll())
    {
        if (const auto* frame = std::get_if<protocol::Frame>(&message))
        {
            const std::span<const std::uint8_t> pixels = host->GetPixels(*frame);
            picture = {frame->width, frame->height, {pixels.begin(), pixels.end()}};
            if (takesFrames)
                host->Send(protocol::FrameTaken{frame->view});
        }
        received.push_back(std::move(message));
    }
}

void HostTest::Await(const std::function<bool()>& isDone)
{
    for (const auto end = Clock::now() + std::chrono::seconds(60); !isDone(); Poll())
        if (Clock::now() > end)
            throw std::runtime_error("the host took too long");
}

void HostTest::Listen(std::chrono::milliseconds time)
{
    Await([end = Clock::now() + time] { return Clock::now() > end; });
}

protocol::Ended HostTest::AwaitEnd()
{
    Await([this] { return Has<protocol::Ended>(); });
    return TakeLast<protocol::Ended>();
}

std::string HostTest::TakeLog()
{
    std::string text;
    for (const protocol::LogLine& line : Take<protocol::LogLine>())
        text += line.text + '\n';
    return text;
}

} // namespace tenon::test
