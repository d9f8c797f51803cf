#include "ShaderSource.h"

#include <tenon/core/Error.h>

#include <fmt/core.h>

#include <algorithm>
#include <array>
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

/// Those outside comments, as parts of the text.
std::vector<std::string_view> FindWords(std::string_view text)
{
    const auto isInWord = [](unsigned char letter) { return std::isalnum(letter) != 0 || letter == '_'; };
    std::vector<std::string_view> words;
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
        if (!word.empty())
            words.push_back(word);
    }
    return words;
}

bool HasProcedure(std::string_view text, std::string_view name)
{
    const std::vector<std::string_view> words = FindWords(text);
    return !std::ranges::search(words, std::array<std::string_view, 2>{"void", name}).empty();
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

    const bool hasVertex = HasProcedure(userText, "Vertex");
    const bool hasSurface = HasProcedure(userText, "Surface");
    if (!hasVertex && !hasSurface)
        throw Error(fmt::format("a shader needs {}", UserFunctions));
    return {Join("Mesh.vert", hasVertex, FragmentOnlyWords, userText), Join("Surface.frag", hasSurface, "", userText)};
}

std::optional<std::size_t> FindResourceLine(std::string_view userText)
{
    for (const std::string_view word : FindWords(userText))
        if (word == "uniform" || word == "buffer" || word == "layout")
            return 1 + std::count(&userText.front(), &word.front(), '\n');
    return std::nullopt;
}

} // namespace tenon
