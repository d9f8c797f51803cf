#include "ScriptBuild.h"

#include "LogCapture.h"
#include "System.h"
#include "TempFolder.h"

#include <tenon/core/Error.h>

#include <fmt/core.h>
#include <gmock/gmock.h>

#include <dlfcn.h>
#include <future>

namespace tenon::test
{
namespace
{

namespace fs = std::filesystem;
using testing::HasSubstr;
using testing::ThrowsMessage;

/// Small enough to compile in an instant: a script is a number, and the library exports their sum.
constexpr std::string_view EngineHeader = R"(#pragma once
extern "C" { [[gnu::visibility("protected")]] inline int total = 0; }
#define REGISTER_SCRIPT(name, value) inline const int name = total += (value) * SCALE
#define SCALE )";

int TotalOf(const fs::path& library)
{
    const std::unique_ptr<void, int (*)(void*)> handle(dlopen(library.c_str(), RTLD_NOW), dlclose);
    if (!handle)
        throw Error(dlerror());
    return *static_cast<const int*>(dlsym(handle.get(), "total"));
}

class Scripts : public testing::Test
{
public:
    Scripts()
    {
        WriteEngineHeader(1);
        toolchain.includeFolders = {folder / "engine"};
        toolchain.libraries = {};
        toolchain.cacheFolder = folder / "cache";
        project.root = folder / "game";
        fs::create_directories(project.root);
    }

    void WriteEngineHeader(int scale) const
    {
        folder.Write("engine/tenon/Tenon.h", fmt::format("{}{}\n", EngineHeader, scale));
    }

    fs::path Write(const fs::path& name, std::string_view text) const
    {
        return folder.Write(project.root / "scripts" / name, text);
    }

    fs::path WriteScript(const std::string& name, int value) const
    {
        return Write(name + ".h", fmt::format("#pragma once\nREGISTER_SCRIPT({}, {});\n", name, value));
    }

    /// Puts a shell script in the compiler's place, which runs `afterwards` each time the compiler has finished.
    void WrapCompiler(std::string_view afterwards)
    {
        const std::string text = fmt::format("#!/bin/sh\n'{}' \"$@\" || exit\ncd '{}'\n{}\n",
                                             toolchain.compiler.string(), folder.GetPath().string(), afterwards);
        toolchain.compiler = folder.Write("compiler", text);
        fs::permissions(toolchain.compiler, fs::perms::owner_all);
    }

    ScriptBuild Build() const { return BuildScripts(project, {}, toolchain); }
    int BuildTotal() const { return TotalOf(Build().library); }

    static std::vector<fs::path> FilesIn(const fs::path& place, std::string_view extension)
    {
        std::vector<fs::path> files;
        for (const fs::directory_entry& entry : fs::recursive_directory_iterator(place))
            if (entry.path().extension() == extension)
                files.push_back(entry.path());
        return files;
    }

    TempFolder folder;
    ScriptToolchain toolchain = ScriptToolchain::OfEngine();
    Project project;
    LogCapture log;
};

TEST_F(Scripts, NoneNeedNoCompiler)
{
    toolchain.compiler = folder / "absent";
    EXPECT_EQ(Build().library, "");
    Write("Helper.h", "int Help();");
    EXPECT_EQ(Build().library, "");
    EXPECT_FALSE(fs::exists(project.root / ".tenon"));
}

TEST_F(Scripts, EachRegistersOnceWhereverItIs)
{
    WriteScript("Alone", 1);
    WriteScript("Shared", 10);
    Write("deep/User.cpp", "#include \"Shared.h\"\nREGISTER_SCRIPT(User, 100);");
    Write("deep/Alone.h", "#include <tenon/Tenon.h>\nREGISTER_SCRIPT(Namesake, 1000);");
    const ScriptBuild build = Build();
    EXPECT_EQ(build.compiledCount, 4);
    EXPECT_EQ(TotalOf(build.library), 1111);
    EXPECT_EQ(log.Take(), "");
}

TEST_F(Scripts, OnlyWhatChangedIsCompiled)
{
    WriteScript("A", 1);
    Write("Value.h", "#define VALUE 10");
    const fs::path b = Write("B.cpp", "#include \"Value.h\"\nREGISTER_SCRIPT(B, VALUE);");
    const ScriptBuild first = Build();
    project.root = fs::relative(project.root);
    const ScriptBuild again = Build();
    project.root = folder / "game";
    EXPECT_EQ(again.compiledCount, 0);
    EXPECT_EQ(again.library, first.library);

    Write("Value.h", "#define VALUE 20");
    const ScriptBuild edited = Build();
    EXPECT_EQ(edited.compiledCount, 1);
    EXPECT_EQ(TotalOf(first.library), 11);
    EXPECT_EQ(TotalOf(edited.library), 21);

    fs::remove(b);
    const ScriptBuild deleted = Build();
    EXPECT_EQ(deleted.compiledCount, 0);
    EXPECT_EQ(TotalOf(deleted.library), 1);
    EXPECT_THAT(FilesIn(project.root, ".so"), testing::UnorderedElementsAre(edited.library, deleted.library));
    EXPECT_EQ(FilesIn(project.root, ".o").size(), 1);
}

// A process runs a library's initialisers only once under one name.
TEST_F(Scripts, ThoseThatReturnAfterThereWereNoneGetANewLibrary)
{
    WriteScript("A", 1);
    const fs::path first = Build().library;
    fs::rename(project.root / "scripts", folder / "aside");
    EXPECT_EQ(Build().library, "");
    fs::rename(folder / "aside", project.root / "scripts");
    EXPECT_NE(Build().library, first);
}

TEST_F(Scripts, AnEditThatKeepsSizeAndTimeIsSeen)
{
    const fs::path script = WriteScript("A", 1);
    const fs::file_time_type time = fs::last_write_time(script);
    EXPECT_EQ(BuildTotal(), 1);
    fs::last_write_time(WriteScript("A", 2), time);
    EXPECT_EQ(BuildTotal(), 2);
    fs::last_write_time(WriteScript("A", 3), time - std::chrono::hours(1));
    EXPECT_EQ(BuildTotal(), 3);
}

TEST_F(Scripts, AnEditDuringTheBuildIsSeenByTheNext)
{
    WriteScript("A", 1);
    folder.Write("edit", "REGISTER_SCRIPT(A, 2);");
    WrapCompiler(R"(case "$*" in *" -c "*) if [ -e edit ]; then cp edit game/scripts/A.h; rm edit; fi;; esac)");
    EXPECT_EQ(BuildTotal(), 1);
    EXPECT_EQ(BuildTotal(), 2);
    EXPECT_EQ(Build().compiledCount, 0);
}

TEST_F(Scripts, FollowTheEngine)
{
    const auto buildEngine = [&](int answer)
    {
        const fs::path source = folder.Write("Engine.cpp", fmt::format("int Answer() {{ return {}; }}", answer));
        const std::vector<std::string> command{toolchain.compiler, "-shared", "-fPIC", source, "-o",
                                               folder / "libe.so"};
        ASSERT_TRUE(RunProgram(command).succeeded);
    };
    buildEngine(7);
    toolchain.libraries = {folder / "libe.so"};
    Write("A.h", "int Answer();\nREGISTER_SCRIPT(A, Answer());");
    const fs::path first = Build().library;

    buildEngine(8);
    EXPECT_NE(Build().library, first);
    WriteEngineHeader(2);
    EXPECT_EQ(BuildTotal(), 16);
}

TEST_F(Scripts, DebugBuildsKeepAssertionsAndTheirOwnFiles)
{
    Write("A.h", "#ifdef NDEBUG\nREGISTER_SCRIPT(A, 1);\n#else\nREGISTER_SCRIPT(A, 2);\n#endif");
    EXPECT_EQ(BuildTotal(), 1);
    EXPECT_EQ(TotalOf(BuildScripts(project, {.debug = true}, toolchain).library), 2);
    EXPECT_EQ(Build().compiledCount, 0);
}

TEST_F(Scripts, AnyPathWorks)
{
    project.root = folder / "my $HOME #1 'a' \"b\" c:d,e;\\ 게임";
    toolchain.cacheFolder = project.root / "cache";
    Write("a b/$x #'.h", "REGISTER_SCRIPT(A, 1);");
    Write("-\"quoted\".h", "REGISTER_SCRIPT(B, 10);");
    Write("문 `x`.cpp", "REGISTER_SCRIPT(C, 100);");
    EXPECT_EQ(BuildTotal(), 111);
    EXPECT_EQ(Build().compiledCount, 0);
    Write("a b/$x #'.h", "REGISTER_SCRIPT(A, 2);");
    EXPECT_EQ(BuildTotal(), 112);
}

TEST_F(Scripts, AMistakeIsReportedAtItsLineUntilMended)
{
    Write("A.h", "\nREGISTER_SCRIPT(A, oops);");
    for (int attempt = 0; attempt < 2; ++attempt)
    {
        EXPECT_THAT([&] { Build(); }, ThrowsMessage<Error>(HasSubstr("cannot compile scripts/A.h")));
        EXPECT_THAT(log.Take(), HasSubstr("scripts/A.h:2:"));
    }
    Write("A.h", "int Absent();\nREGISTER_SCRIPT(A, Absent());");
    EXPECT_THAT([&] { Build(); }, ThrowsMessage<Error>(HasSubstr("cannot link")));
    EXPECT_THAT(log.Take(), HasSubstr("Absent"));

    Write("A.h", "REGISTER_SCRIPT(A, 1);\ninline void Idle() { int unused; }");
    EXPECT_EQ(BuildTotal(), 1);
    EXPECT_THAT(log.Take(), HasSubstr("-Wunused-variable"));
    Build();
    EXPECT_EQ(log.Take(), "");
}

TEST_F(Scripts, AMissingCompilerIsNamedWithItsPackage)
{
    WriteScript("A", 1);
    toolchain.compiler = folder / "c++";
    EXPECT_THAT([&] { Build(); }, ThrowsMessage<Error>(HasSubstr("apt install g++")));
}

TEST_F(Scripts, AKilledCompilerLeavesNothingThatCounts)
{
    WriteScript("A", 1);
    folder.Write("doomed", "");
    WrapCompiler(R"(case "$*" in *" -c "*) if [ -e doomed ]; then rm doomed; kill -9 $$; fi;; esac)");
    EXPECT_THROW(Build(), Error);
    EXPECT_THAT(log.Take(), HasSubstr("signal 9"));
    EXPECT_EQ(Build().compiledCount, 1);
}

TEST_F(Scripts, DamagedResultsAreMadeAgain)
{
    WriteScript("A", 1);
    Build();
    for (const char* extension : {".so", ".o", ".record", ".cpp", ".gch"})
    {
        for (const fs::path& file : FilesIn(folder.GetPath(), extension))
            folder.Write(file, "damaged");
        EXPECT_EQ(BuildTotal(), 1) << extension;
    }
    fs::remove_all(project.root / ".tenon");
    folder.Write(project.root / ".tenon", "a file");
    EXPECT_EQ(BuildTotal(), 1);
    EXPECT_EQ(log.Take(), "");
}

TEST_F(Scripts, BuildsAtOnceTakeTurns)
{
    WriteScript("A", 1);
    WriteScript("B", 10);
    std::future<ScriptBuild> other = std::async(std::launch::async, [&] { return Build(); });
    const ScriptBuild ours = Build();
    const ScriptBuild theirs = other.get();
    EXPECT_EQ(ours.compiledCount + theirs.compiledCount, 2);
    EXPECT_EQ(ours.library, theirs.library);
    EXPECT_EQ(TotalOf(ours.library), 11);
}

TEST_F(Scripts, ProjectsShareOnePrecompiledHeaderAndUseIt)
{
    WriteScript("A", 1);
    Build();
    const fs::path header = FilesIn(toolchain.cacheFolder, ".gch").at(0);
    const fs::file_time_type time = fs::last_write_time(header);
    project.root = folder / "second";
    WriteScript("B", 2);
    EXPECT_EQ(BuildTotal(), 2);
    EXPECT_EQ(fs::last_write_time(header), time);
    EXPECT_THAT(FilesIn(folder.GetPath(), ".gch"), testing::ElementsAre(header));

    // A warning in the header shows each time that its text is compiled.
    folder.Write("engine/tenon/Tenon.h", fmt::format("#warning compiled as text\n{}1\n", EngineHeader));
    Build();
    EXPECT_THAT(log.Take(), HasSubstr("compiled as text"));
    WriteScript("B", 3);
    EXPECT_EQ(BuildTotal(), 3);
    EXPECT_EQ(log.Take(), "");
}

TEST_F(Scripts, WithoutACacheTheHeaderStaysInTheProject)
{
    WriteScript("A", 1);
    toolchain.cacheFolder = folder.Write("file", "") / "cache";
    EXPECT_EQ(BuildTotal(), 1);
    EXPECT_EQ(FilesIn(project.root / ".tenon", ".gch").size(), 1);
}

} // namespace
} // namespace tenon::test
