#include "CliTest.h"

namespace tenon::test
{
namespace
{

namespace fs = std::filesystem;

struct FileFaults : CliTest
{
    std::vector<fs::path> FilesBelow(const std::string& name) const
    {
        std::vector<fs::path> files;
        for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder / name))
            if (entry.is_regular_file())
                files.push_back(entry.path());
        return files;
    }

    /// A project that fills every cache: a script, a library of its own, a model and a shader.
    void NewCachingProject() const
    {
        NewProject(R"(<GameObject name="Flag"><MeshRenderer model="assets/Flag.gltf" material="assets/Tint.material"/>
            <Script type="Dice"/></GameObject>)");
        for (const char* name : {"assets/Flag.gltf", "assets/Tint.glsl"})
            fs::copy(SourceFolder() / "tests/fixtures/v1" / name, folder / "g" / name);
        folder.Write("g/assets/Tint.material", R"(<Material version="1" shader="assets/Tint.glsl"/>)");
        folder.Write("g/libraries/CMakeLists.txt",
                     "add_library(d STATIC D.c)\ntarget_link_libraries(scripts PRIVATE d)");
        folder.Write("g/libraries/D.c", "int Roll(void) { return 4; }\n");
        WriteScript("Dice.h", R"(extern "C" int Roll();
            struct Dice : MonoBehaviour { void Start() override { Log::Info("rolled {}", Roll()); } };
            REGISTER_SCRIPT(Dice, "Dice");)");
    }
};

} // namespace

TEST_F(FileFaults, ASaveThatRunsOutOfRoomOrIsKilledLeavesAWholeFile)
{
    std::string objects = R"(<GameObject><Script type="Saver"/></GameObject>)";
    for (int i = 0; i < 300; ++i)
        objects += "<GameObject/>";
    NewProject(objects);
    WriteScript("Saver.h", R"(struct Saver : MonoBehaviour {
        void Update() override { GetTransform()->SetPosition({float(Time::FrameCount()), 0, 0}); SceneManager::SaveScene("main"); }
    };
    REGISTER_SCRIPT(Saver, "Saver");)");
    Cleanly("build g");
    const std::string old = folder.Read("g/scenes/main.xml");
    for (const std::string command : {"fmt g/scenes/main.xml", "run g --headless --frames 1",
                                      "run g --headless --frames 1 --mode edit --dump g/scenes/main.xml"})
    {
        EXPECT_THAT(Shell("ulimit -f 4 && tenon " + command).err, HasSubstr("main.xml': File too large"));
        EXPECT_EQ(folder.Read("g/scenes/main.xml"), old);
        EXPECT_EQ(FilesBelow("g/scenes").size(), 1U);
    }

    for (int round = 0; round < 8; ++round)
    {
        // Two at once, each killed while a save is under way.
        const std::string play = "tenon run g --headless --frames 20000";
        EXPECT_EQ(
            Shell(fmt::format("{{ {0} & a=$!; {0} & b=$!; touch started; "
                              "for i in $(seq 100000); do set -- g/scenes/.tenon-*; "
                              "[ -e $1 -a g/scenes/main.xml -nt started ] && break; done; kill -9 $a $b; wait; }}",
                              play))
                .status,
            0);
        EXPECT_LE(FilesBelow("g/scenes").size(), 3U);
        Cleanly("check g");
        EXPECT_EQ(Json::parse(Cleanly("dump g").out).at("objects").size(), 305U);
    }
    EXPECT_NE(folder.Read("g/scenes/main.xml"), old);
    Cleanly("run g --headless --frames 1");
    EXPECT_EQ(FilesBelow("g/scenes").size(), 1U);
}

TEST_F(FileFaults, SeveralProcessesFillTheCachesAndDamageToThemIsMended)
{
    NewCachingProject();
    const Outcome together =
        Shell("{ tenon build g & a=$!; tenon check g & b=$!; tenon check g & c=$!; tenon run g --headless --frames 1 "
              "&& wait $a && wait $b && wait $c; }");
    EXPECT_EQ(together.status, 0);
    EXPECT_EQ(together.err, "rolled 4\n");
    const fs::path import = FilesBelow("g/.tenon/imports").at(0);
    const fs::path shader = FilesBelow("g/.tenon/shaders").at(0);
    const std::string imported = folder.Read(import);
    const std::string compiled = folder.Read(shader);
    const auto expectMended = [&]
    {
        Cleanly("check g");
        EXPECT_EQ(Tenon("run g --headless --frames 1").err, "rolled 4\n");
        EXPECT_TRUE(folder.Read(import) == imported);
        EXPECT_TRUE(folder.Read(shader) == compiled);
    };

    // Each file in its turn is cut short, zeroed or filled with garbage.
    for (std::size_t turn = 0; const fs::path& file : FilesBelow("g/.tenon"))
    {
        const std::size_t size = file_size(file);
        const std::array damaged{folder.Read(file).substr(0, size / 2), std::string(size, '\0'),
                                 std::string(size, '$')};
        if (file.filename() != "CMakeLists.txt")
            folder.Write(file, damaged[turn++ % damaged.size()]);
    }
    expectMended();

    // Nothing is written or deleted through a link that stands in a cache's place.
    folder.Write("outside/kept", "mine");
    fs::remove(import);
    fs::create_symlink(folder / "outside/kept", import);
    fs::remove(shader);
    fs::create_directories(shader / "folder");
    fs::remove_all(folder / "g/.tenon/release");
    fs::create_symlink(folder / "outside", folder / "g/.tenon/release");
    expectMended();
    EXPECT_EQ(FilesBelow("outside").size(), 1U);
    EXPECT_EQ(folder.Read("outside/kept"), "mine");
}

TEST_F(FileFaults, LinksThatLeadNowhereOrInCirclesStopNoCommand)
{
    NewProject(R"(<GameObject name="Lost"><MeshRenderer material="assets/loop.material"/></GameObject>
        <GameObject prefab="assets/loop/a.prefab"/>)");
    for (const std::string part : {"g", "g/assets", "g/scenes", "g/scripts", "g/tests"})
    {
        for (const char* name : {"loop", "loop.material", "loop.xml", "loop.h", "loop.cpp"})
            fs::create_symlink(name, folder / part / name);
        fs::create_symlink("nowhere", folder / part / "lost.h");
        fs::create_symlink(".", folder / part / "here");
    }
    for (const char* command : {"check g", "run g --headless --frames 1", "export g -o out"})
    {
        const Outcome outcome = Tenon(command);
        EXPECT_EQ(outcome.status, 0) << command;
        EXPECT_THAT(outcome.err, AllOf(HasSubstr("'assets/loop.material' is missing"), Not(HasSubstr("error"))));
    }
    for (const std::string command : {"check ", "dump ", "fmt "})
        EXPECT_THAT(Tenon(command + "g/scenes/loop.xml").err,
                    AllOf(HasSubstr("'g/scenes/loop.xml': Too many levels"), Not(HasSubstr("filesystem error"))));
}

TEST_F(FileFaults, NoPathInASceneLeadsToAWriteOutsideTheProject)
{
    fs::create_directory(folder / "outside");
    for (const char* name : {"Flag.gltf", "Tint.glsl"})
        fs::copy(SourceFolder() / "tests/fixtures/v1/assets" / name, folder / "outside");
    folder.Write("outside/a.prefab", "<Prefab version='1'><GameObject name='typed'/></Prefab>");
    folder.Write("outside/a.material", "<Material version='1' shader='../outside/Tint.glsl'/>");
    const auto listOutside = [this] { return Shell("find outside -printf '%p %s %T@\\n' | sort; ls").out; };
    NewProject();
    fs::create_symlink(folder / "outside", folder / "g/assets/link");
    const std::string before = listOutside();
    for (const fs::path& way : {fs::path("../outside"), folder / "outside", fs::path("assets/link")})
    {
        folder.Write("g/scenes/main.xml", fmt::format(R"(<Scene version="1"><GameObject prefab="{0}/a.prefab"/>
            <GameObject><MeshRenderer model="{0}/Flag.gltf" material="{0}/a.material"/></GameObject></Scene>)",
                                                      way.string()));
        for (const char* command : {"check g", "run g --headless --frames 1", "fmt g/scenes/main.xml"})
            Cleanly(command);
        EXPECT_THAT(Tenon("export g -o out").err, HasSubstr("an exported game would not find"));
        EXPECT_EQ(listOutside(), before);
    }
}

} // namespace tenon::test
