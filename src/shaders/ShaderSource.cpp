#include "ShaderSource.h"

#include <tenon/core/Error.h>

#include <fmt/core.h>

#include <algorithm>
#include <cassert>
#include <cctype>
#include <vector>

namespace tenon
{
namespace
{

struct EngineFile
{
    std::string_view name;
    std::string_view text;
};

constexpr EngineFile EngineFiles[] = {
#include "EngineGlsl.inc"
};

/// Lets a Surface function compile in the vertex stage too, which never calls it.
constexpr std::string_view FragmentOnlyWords = "#define discard\n#define dFdx(x) (x)\n#define dFdy(x) (x)\n"
                                               "#define fwidth(x) (x)\n#define gl_FragCoord vec4(0)\n"
                                               "#define gl_FrontFacing true\n";

/// Removes the text up to and including `end`, or all of it.
void SkipPast(std::string_view& text, std::string_view end)
{
    const std::size_t found = text.find(end);
    text.remove_prefix(found == std::string_view::npos ? text.size() : found + end.size());
}

std::string ExpandIncludes(std::string_view name)
{
    const EngineFile* file = std::ranges::find(EngineFiles, name, &EngineFile::name);
    assert(file != std::end(EngineFiles));

    constexpr std::string_view Directive = "#include \"";
    std::string result;
    for (std::string_view rest = file->text; !rest.empty();)
    {
        result += rest.substr(0, rest.find(Directive));
        SkipPast(rest, Directive);
        if (!rest.empty())
            result += ExpandIncludes(rest.substr(0, rest.find('"')));
        SkipPast(rest, "\"");
    }
    return result;
}

/// The names that follow the word `void`, outside comments.
std::vector<std::string_view> FindProcedures(std::string_view text)
{
    const auto isInWord = [](unsigned char letter) { return std::isalnum(letter) != 0 || letter == '_'; };
    std::vector<std::string_view> names;
    std::string_view previous;
    while (!text.empty())
    {
        const std::string_view word(text.begin(), std::ranges::find_if_not(text, isInWord));
        if (text.starts_with("//") || text.starts_with("/*"))
        {
            const std::string_view end = text[1] == '/' ? "\n" : "*/";
            text.remove_prefix(2);
            SkipPast(text, end);
            continue;
        }
        text.remove_prefix(std::max<std::size_t>(word.size(), 1));
        if (word.empty())
            continue;
        if (previous == "void")
            names.push_back(word);
        previous = word;
    }
    return names;
}

// The user's part comes last, so that a clash with one of the engine's names is reported at the user's line.
std::string Join(std::string_view engineFile, bool callsUser, std::string_view prelude, std::string_view userText)
{
    std::string engine = ExpandIncludes(engineFile);
    if (callsUser)
        engine.insert(engine.find('\n') + 1, "#define CALLS_USER\n");
    return fmt::format("{}\n{}#line 1 \"{}\"\n{}\n", engine, prelude, UserPartName, userText);
}

} // namespace

ShaderSources JoinToEngine(std::string_view userText)
{
    if (constexpr std::string_view ByteOrderMark = "\xEF\xBB\xBF"; userText.starts_with(ByteOrderMark))
        userText.remove_prefix(ByteOrderMark.size());

    const std::vector<std::string_view> procedures = FindProcedures(userText);
    const bool hasVertex = std::ranges::count(procedures, "Vertex") > 0;
    const bool hasSurface = std::ranges::count(procedures, "Surface") > 0;
    if (!hasVertex && !hasSurface)
        throw Error(fmt::format("a shader needs {}", UserFunctions));
    return {Join("Mesh.vert", hasVertex, FragmentOnlyWords, userText), Join("Surface.frag", hasSurface, "", userText)};
}

} // namespace tenon
