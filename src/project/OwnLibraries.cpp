// CMake builds the project's libraries, and a stub in the scripts' place. The commands that it chose for the stub are
// recorded, and tell what the scripts need. So CMake has no part in the rebuilding of a script.

#include "OwnLibraries.h"

#include "BuildFolder.h"
#include "Files.h"
#include "FolderSeal.h"
#include "Progress.h"

#include <tenon/core/Error.h>

#include <fmt/format.h>

#include <algorithm>
#include <sstream>
#include <utility>

namespace tenon
{
namespace
{

namespace fs = std::filesystem;

constexpr std::string_view Wrapper = R"(cmake_minimum_required(VERSION 3.25)
set(CMAKE_CXX_COMPILER [==[{compiler}]==])
set(CMAKE_BUILD_TYPE {buildType} CACHE STRING "")
project(Game LANGUAGES C CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_BUILD_RPATH_USE_ORIGIN ON)
set(CMAKE_LINK_DEPENDS_USE_LINKER OFF)
set(CMAKE_CXX_FLAGS "{engineFlags}")
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -g1 -DNDEBUG")

add_library(Tenon::Engine INTERFACE IMPORTED GLOBAL)
target_include_directories(Tenon::Engine INTERFACE [==[{includes}]==])
target_link_libraries(Tenon::Engine INTERFACE [==[{libraries}]==])

add_library(scripts SHARED TenonStub.cpp)
set(record ${{CMAKE_COMMAND}} -P ${{CMAKE_SOURCE_DIR}}/Record.cmake --)
set_target_properties(scripts PROPERTIES DEFINE_SYMBOL "" NO_SONAME ON
    CXX_COMPILER_LAUNCHER "${{record}};compile" CXX_LINKER_LAUNCHER "${{record}};link")

add_subdirectory([==[{folder}]==] libraries)
)";

/// Its arguments are a name and a command. It runs the command, and if that is the stub's writes it, a word a line.
constexpr std::string_view Recorder = R"cmake(math(EXPR last "${CMAKE_ARGC} - 1")
foreach(index RANGE 5 ${last})
    string(APPEND lines "${CMAKE_ARGV${index}}\n")
    string(APPEND words " [==[${CMAKE_ARGV${index}}]==]")
endforeach()
if(lines MATCHES "TenonStub")
    file(WRITE "${CMAKE_ARGV4}.txt" "${lines}")
endif()
cmake_language(EVAL CODE "execute_process(COMMAND ${words} COMMAND_ERROR_IS_FATAL ANY)")
)cmake";

std::string JoinPaths(std::span<const fs::path> paths)
{
    return fmt::format("{}", fmt::join(Command(paths.begin(), paths.end()), ";"));
}

bool IsOneOf(std::string_view word, std::initializer_list<std::string_view> choices)
{
    return std::ranges::find(choices, word) != choices.end();
}

void RunTool(const std::string& name, std::string_view package, const Command& arguments)
{
    const std::optional<fs::path> tool = FindProgram(name);
    if (!tool)
        throw Error(fmt::format("cannot build {}/: {} is missing; on Debian or Ubuntu, get it with `sudo apt install "
                                "{}`",
                                LibrariesFolderName, name, package));
    ProgramResult result = RunProgram(Join({tool->string()}, arguments));
    std::istringstream lines(std::exchange(result.output, {}));
    for (std::string line; std::getline(lines, line);)
        if (!line.starts_with("-- ") && !line.starts_with("ninja: no work"))
            result.output += line + '\n';
    LogOutput(result);
    if (!result.succeeded)
        throw Error(fmt::format("cannot build {}/; mend what is reported above", LibrariesFolderName));
}

/// Without the compiler, the stub, the files that it wrote, and the flags that scripts have anyway.
Command ReadRecord(const fs::path& file, const Command& known)
{
    Command words;
    std::istringstream lines(ReadFile(file));
    std::string word;
    std::getline(lines, word);
    while (std::getline(lines, word))
    {
        if (IsOneOf(word, {"-o", "-c", "-MT", "-MF"}))
            std::getline(lines, word);
        else if (!IsOneOf(word, {"-MD", "-shared"}) && !word.ends_with("TenonStub.cpp.o") &&
                 std::ranges::find(known, word) == known.end())
            words.push_back(word);
    }
    return words;
}

/// A search path cannot hold every folder's name, so it starts from $ORIGIN. The stub's is `build`, and the scripts'
/// is beside that folder's parent.
std::string MoveOrigin(std::string word, const fs::path& build)
{
    constexpr std::string_view Origin = "$ORIGIN";
    const std::string way = "/../" + (build.parent_path().filename() / build.filename()).string();
    for (std::size_t at = word.find(Origin); at != std::string::npos; at = word.find(Origin, at + 1))
        word.insert(at + Origin.size(), way);
    return word;
}

OwnLibraries ReadRecords(const fs::path& build, const Command& compile)
{
    OwnLibraries libraries;
    bool namesInclude = false;
    for (const std::string& word : ReadRecord(build / "compile.txt", compile))
    {
        const bool isInclude = std::exchange(namesInclude, IsOneOf(word, {"-isystem", "-iquote", "-include"}));
        (isInclude || namesInclude || word.starts_with("-I") ? libraries.includes : libraries.flags).push_back(word);
    }
    for (const std::string& word : ReadRecord(build / "link.txt", compile))
    {
        const bool isFile = ReadFileStamp(build / word).has_value();
        libraries.linkWords.push_back(isFile ? (build / word).string() : MoveOrigin(word, build));
        if (isFile)
            libraries.linkInputs.push_back(build / word);
    }
    return libraries;
}

} // namespace

OwnLibraries BuildOwnLibraries(const fs::path& root, const Command& compile, const ScriptBuildOptions& options,
                               const ScriptToolchain& toolchain)
{
    if (!ReadFileStamp(root / LibrariesFolderName / "CMakeLists.txt"))
        return {};
    if (root.string().find(';') != std::string::npos)
        throw Error(
            fmt::format("cannot build {}/: '{}' has a semicolon, which CMake cannot work with; rename the folder",
                        LibrariesFolderName, root.string()));
    BuildFolder folder(ClearWayTo(root, options.debug ? "debug-libraries" : "release-libraries"), options.quiet);
    Progress progress;
    if (!options.quiet)
        progress.Show(fmt::format("build {}/", LibrariesFolderName));

    const std::string wrapper = fmt::format(Wrapper, fmt::arg("compiler", compile.front()),
                                            fmt::arg("buildType", options.debug ? "Debug" : "Release"),
                                            fmt::arg("engineFlags", fmt::join(toolchain.flags, " ")),
                                            fmt::arg("includes", JoinPaths(toolchain.includeFolders)),
                                            fmt::arg("libraries", JoinPaths(toolchain.libraries)),
                                            fmt::arg("folder", (root / LibrariesFolderName).string()));
    const fs::path build = folder.GetPath() / "build";
    const FolderSeal seal(build, folder.GetPath() / "build.seal");
    // CMake cannot carry on in a folder that is damaged or has moved, or with another compiler.
    if (const fs::path old = folder.GetPath() / "CMakeLists.txt";
        seal.WasBroken() || !ReadFileStamp(old) || ReadFile(old) != wrapper)
        fs::remove_all(build);
    folder.Generate("CMakeLists.txt", wrapper);
    folder.Generate("Record.cmake", Recorder);
    folder.Generate("TenonStub.cpp", "static_assert(true);\n");

    if (!ReadFileStamp(build / "build.ninja"))
        RunTool("cmake", "cmake", {"-S", folder.GetPath().string(), "-B", build.string(), "-G", "Ninja"});
    if (!ReadFileStamp(build / "compile.txt") || !ReadFileStamp(build / "link.txt"))
        fs::remove(build / "CMakeFiles/scripts.dir/TenonStub.cpp.o");
    RunTool("ninja", "ninja-build", {"--quiet", "-C", build.string(), "scripts"});
    return ReadRecords(build, compile);
}

} // namespace tenon
