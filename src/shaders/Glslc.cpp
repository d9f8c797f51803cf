#include "Glslc.h"

#include "Files.h"
#include "Ids.h"
#include "Progress.h"
#include "ShaderSource.h"
#include "System.h"

#include <tenon/core/Error.h>

#include <algorithm>
#include <charconv>
#include <sstream>

namespace tenon
{
namespace
{

namespace fs = std::filesystem;

class ScratchFolder
{
public:
    ScratchFolder()
    {
        std::error_code error;
        _path = fs::temp_directory_path(error) / ("tenon-shader-" + ToString(RandomId()));
        if (error || !fs::create_directory(_path, error))
            throw Error(fmt::format("cannot make a temporary folder to compile it in: {}", error.message()));
    }

    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;

    ~ScratchFolder()
    {
        std::error_code ignored;
        fs::remove_all(_path, ignored);
    }

    std::string operator/(std::string_view name) const { return (_path / name).string(); }

private:
    fs::path _path;
};

/// Zero unless the message begins with a place in the user's part.
std::size_t FindUserLine(std::string_view message)
{
    std::size_t line = 0;
    if (message.starts_with(UserPartName) && message.size() > UserPartName.size())
        std::from_chars(&message[UserPartName.size()] + 1, std::to_address(message.end()), line);
    return line;
}

std::string Explain(const std::string& message)
{
    // glslc does not say which function.
    if (message.find("No function definition") == std::string::npos)
        return message;
    return fmt::format("a function that is called is not defined; the engine calls {}", UserFunctions);
}

void NoteErrors(const std::string& output, const std::string& userFile, Diagnostics& diagnostics)
{
    constexpr std::string_view Marker = "error: ";
    const std::size_t countBefore = diagnostics.GetErrorCount();
    std::istringstream lines(output);
    for (std::string line; std::getline(lines, line);)
        if (const std::size_t marker = line.find(Marker); marker != std::string::npos)
            diagnostics.Error({userFile, FindUserLine(line)}, Explain(line.substr(marker + Marker.size())));
    if (diagnostics.GetErrorCount() == countBefore)
        diagnostics.Error({userFile}, fmt::format("glslc failed: {}", output));
}

} // namespace

SpirV ToWords(std::string_view bytes)
{
    SpirV words(bytes.size() / sizeof(std::uint32_t));
    std::copy_n(bytes.begin(), words.size() * sizeof(std::uint32_t), reinterpret_cast<char*>(words.data()));
    return words;
}

SpirV RunGlslc(std::string_view source, std::string_view stage, const std::string& userFile, Diagnostics& diagnostics)
{
    const std::optional<fs::path> glslc = FindProgram("glslc");
    if (!glslc)
        throw Error("cannot compile it, because glslc is not in PATH; install the Debian package glslc");

    const Progress progress(fmt::format("compile {}", userFile));
    const ScratchFolder folder;
    const std::string input = folder / fmt::format("Joined.{}", stage);
    const std::string output = folder / "Joined.spv";
    WriteFileAtomically(input, source);
    const std::vector<std::string> command{glslc->string(), "--target-env=vulkan1.2", "-O", "-o", output, input};
    const ProgramResult result = RunProgram(command);
    if (result.succeeded)
        return ToWords(ReadFile(output));
    NoteErrors(result.output, userFile, diagnostics);
    return {};
}

} // namespace tenon
