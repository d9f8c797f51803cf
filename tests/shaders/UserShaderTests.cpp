#include "ScopedVariable.h"
#include "TempFolder.h"
#include "UserShader.h"

#include <gmock/gmock.h>

namespace tenon::test
{
namespace
{

namespace fs = std::filesystem;
using testing::AllOf;
using testing::HasSubstr;
using testing::StartsWith;

constexpr std::string_view Tint = "void Surface(inout SurfaceData surface) { surface.color = Parameter(0).rgb; }\n";
constexpr std::string_view Lift = "void Vertex(inout VertexData vertex) { vertex.position.y += Time(); }\n";

class UserShader : public testing::Test
{
public:
    std::shared_ptr<const ShaderData> Compile(std::string_view text)
    {
        diagnostics = {};
        return CompileUserShader(folder.Write(file, text), cache, diagnostics);
    }

    std::string ErrorsOf(std::string_view text)
    {
        EXPECT_EQ(Compile(text), nullptr);
        return diagnostics.ToText();
    }

    TempFolder folder;
    fs::path file = folder / "my shaders/Wave.glsl";
    fs::path cache = folder / "cache/shaders";
    Diagnostics diagnostics;
};

TEST_F(UserShader, EitherFunctionChangesItsOwnStage)
{
    const auto tint = Compile(Tint);
    const auto lift = Compile(Lift);
    const auto both = Compile(std::string(Tint) + std::string(Lift));
    ASSERT_TRUE(tint && lift && both) << diagnostics.ToText();
    EXPECT_EQ(both->fileName, file.string());
    EXPECT_EQ(both->vertex.at(0), 0x07230203U);
    EXPECT_NE(both->vertex.size(), tint->vertex.size());
    EXPECT_NE(both->fragment.size(), lift->fragment.size());
}

TEST_F(UserShader, SurfaceMayUseWhatOnlyAFragmentHas)
{
    EXPECT_TRUE(Compile("void Surface(inout SurfaceData s) { if (fwidth(s.uv.x) > gl_FragCoord.x) discard; }"))
        << diagnostics.ToText();
}

TEST_F(UserShader, AFileFromWindowsCompiles)
{
    EXPECT_TRUE(Compile("\xEF\xBB\xBF// \xED\x95\x9C\r\nvoid\r\nSurface(inout SurfaceData s)\r\n{\r\n}"))
        << diagnostics.ToText();
}

TEST_F(UserShader, AnErrorIsReportedOnceAtTheUsersLine)
{
    EXPECT_THAT(ErrorsOf("// Red.\nvoid Surface(inout SurfaceData surface)\n{\n    surface.color = rouge;\n}\n"),
                AllOf(StartsWith(file.string() + ":4: error:"), HasSubstr("'rouge' : undeclared identifier")));
    EXPECT_EQ(std::ranges::count_if(diagnostics.GetAll(), [](const Diagnostic& problem)
                                    { return problem.message.find("rouge") != std::string::npos; }),
              1);
}

TEST_F(UserShader, AClashWithTheEnginesNamesIsReportedAtTheUsersLine)
{
    EXPECT_THAT(ErrorsOf(std::string(Tint) + "float Squared(float x) { return x; }"),
                StartsWith(file.string() + ":2: error:"));
}

TEST_F(UserShader, AWrongSignatureIsAnError)
{
    EXPECT_THAT(ErrorsOf("void Surface() {}"), AllOf(StartsWith(file.string()), HasSubstr("Surface")));
}

TEST_F(UserShader, FunctionsInCommentsDoNotCount)
{
    EXPECT_THAT(ErrorsOf("// void Vertex()\n/*/ void Surface() */"), HasSubstr("a shader needs 'void Vertex("));
    EXPECT_TRUE(Compile("/* " + std::string(Lift) + " */" + std::string(Tint))) << diagnostics.ToText();
}

TEST_F(UserShader, AMissingFileIsAnError)
{
    EXPECT_EQ(CompileUserShader(file, cache, diagnostics), nullptr);
    EXPECT_THAT(diagnostics.ToText(), AllOf(StartsWith(file.string()), HasSubstr("No such file")));
}

TEST_F(UserShader, OnlyContentThatIsNotCachedNeedsGlslc)
{
    const auto first = Compile(Tint);
    ASSERT_TRUE(first);
    const ScopedVariable noPrograms("PATH", folder.GetPath());
    file = folder / "Renamed.glsl";
    const auto second = Compile(Tint);
    ASSERT_TRUE(second);
    EXPECT_EQ(second->vertex, first->vertex);
    EXPECT_EQ(second->fragment, first->fragment);
    EXPECT_THAT(ErrorsOf(Lift), HasSubstr("install the Debian package glslc"));
}

TEST_F(UserShader, AnEmptyCacheFolderKeepsNothing)
{
    cache.clear();
    ASSERT_TRUE(Compile(Tint));
    const ScopedVariable noPrograms("PATH", folder.GetPath());
    EXPECT_THAT(ErrorsOf(Tint), HasSubstr("glslc"));
}

TEST_F(UserShader, ADamagedCacheIsIgnored)
{
    const auto first = Compile(Tint);
    for (const fs::directory_entry& entry : fs::directory_iterator(cache))
        fs::resize_file(entry, fs::file_size(entry) / 2);
    const auto second = Compile(Tint);
    ASSERT_TRUE(first && second);
    EXPECT_EQ(second->fragment, first->fragment);
}

TEST_F(UserShader, ACacheThatCannotBeWrittenIsOnlyAWarning)
{
    cache = folder.Write("a file", "") / "shaders";
    EXPECT_TRUE(Compile(Tint));
    EXPECT_THAT(diagnostics.ToText(), HasSubstr("warning: it will be compiled again"));
}

TEST_F(UserShader, AResourceOfItsOwnIsAnErrorThatSaysWhatToUse)
{
    for (const std::string declaration :
         {"layout(set = 0, binding = 30) uniform sampler2D mine;", "uniform Mine { vec4 tint; };",
          "uniform float speed;", "layout(push_constant) uniform More { float more; };",
          "buffer List { float items[]; };", "layout(location = 9) in vec4 extra;"})
    {
        EXPECT_THAT(ErrorsOf("/* A\n   tint. */\n" + declaration + "\n" + std::string(Tint)),
                    AllOf(StartsWith(file.string() + ":3: error:"), HasSubstr("Parameter(0)")));
    }
    EXPECT_TRUE(Compile("// A uniform tint.\nconst float uniformity = 1;\n" + std::string(Tint)))
        << diagnostics.ToText();
}

} // namespace
} // namespace tenon::test
