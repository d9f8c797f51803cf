#include "Project.h"

#include "DependencyFile.h"
#include "Document.h"
#include "ScriptSources.h"
#include "TempFolder.h"

#include <tenon/core/Error.h>

#include <gmock/gmock.h>

namespace tenon::test
{
namespace
{

namespace fs = std::filesystem;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::ThrowsMessage;

class ProjectFile : public testing::Test
{
protected:
    std::optional<Project> Load(std::string_view text)
    {
        diagnostics = {};
        folder.Write("game/project.xml", text);
        return Project::Load(folder / "game", diagnostics);
    }

    std::string ErrorsOf(std::string_view text)
    {
        EXPECT_FALSE(Load(text)) << text;
        return diagnostics.ToText();
    }

    std::string ErrorsOfBody(const std::string& body)
    {
        return ErrorsOf("<Project version='1'>\n" + body + "</Project>");
    }

public:
    TempFolder folder;
    Diagnostics diagnostics;
};

TEST_F(ProjectFile, ReadsEverySetting)
{
    const Project project = Load(R"(<Project version="1" name="Maze" startScene="levels\first.xml">
        <Window width=" 640 " height="480"/> <Layer index="31" name="Water"/> <!-- fine --> </Project>)")
                                .value();
    EXPECT_EQ(diagnostics.ToText(), "");
    EXPECT_EQ(project.root, folder / "game");
    EXPECT_EQ(project.name, "Maze");
    EXPECT_EQ(project.startScene, "levels/first.xml");
    EXPECT_EQ(std::pair(project.width, project.height), std::pair(640, 480));
    EXPECT_EQ(project.layerNames[31], "Water");
    EXPECT_EQ(project.layerNames[1], "");
}

TEST_F(ProjectFile, ReadsGravityAndTheLayersThatIgnoreEachOther)
{
    const Project project = Load(R"(<Project version="1"><Physics gravityX="1.5"><Ignore layer="Shots" with="Default"/>
        <Ignore layer="7" with="Shots"/></Physics><Layer index="4" name="Shots"/></Project>)")
                                .value();
    EXPECT_EQ(diagnostics.ToText(), "");
    EXPECT_TRUE(project.gravity == Vec3(1.5f, -9.81f, 0));
    EXPECT_THAT(project.ignoredLayerPairs, ElementsAre(std::pair(4, 0), std::pair(7, 4)));
    EXPECT_THAT(ErrorsOfBody("<Physics gravityY='nan'/>"), HasSubstr(":2: error: Physics.gravityY is \"nan\""));
    EXPECT_THAT(ErrorsOfBody("<Physics><Ignore layer='Defalt' with='0'/></Physics>"),
                HasSubstr("there is no layer 'Defalt' (did you mean 'Default'"));
}

TEST_F(ProjectFile, WhatIsAbsentTakesItsDefault)
{
    const Project project = Load("<Project version='1'><Window width='900'/></Project>").value();
    EXPECT_EQ(project.name, "game");
    EXPECT_EQ(project.startScene, "scenes/main.xml");
    EXPECT_EQ(std::pair(project.width, project.height), std::pair(900, 720));
}

TEST_F(ProjectFile, Fault7_LoadsWithAByteOrderMarkAndCrlf)
{
    const Project project =
        Load("\xef\xbb\xbf<Project version='1' name='미로'>\r\n<Window width='640'/>\r\n</Project>\r\n").value();
    EXPECT_EQ(project.name, "미로");
    EXPECT_EQ(project.width, 640);
}

TEST_F(ProjectFile, WarnsOfUnknownThings)
{
    EXPECT_TRUE(Load("<Project version='1' startscene='a.xml'>\n<Windw/>\n<Window hieght='3'/></Project>"));
    EXPECT_THAT(diagnostics.ToText(), HasSubstr("project.xml:1: warning: <Project> has no attribute 'startscene' (did "
                                                "you mean 'startScene'?)"));
    EXPECT_THAT(diagnostics.ToText(),
                HasSubstr(":2: warning: <Project> has no element 'Windw' (did you mean 'Window'"));
    EXPECT_THAT(diagnostics.ToText(), HasSubstr(":3: warning: <Window> has no attribute 'hieght'"));
}

TEST_F(ProjectFile, RefusesBadSettings)
{
    EXPECT_THAT(ErrorsOf("<Project version='2'/>"), HasSubstr("newer Tenon"));
    EXPECT_THAT(ErrorsOf("<Project/>"), HasSubstr("write <Project version=\"1\">"));
    EXPECT_THAT(ErrorsOf("<Scene version='1'/>"), HasSubstr("the root element is <Scene>"));
    EXPECT_THAT(ErrorsOf("<Project version='1'>"), HasSubstr("malformed XML"));
    for (const std::string path : {"/a.xml", "scenes/../../a.xml", "C:\\a.xml"})
        EXPECT_THAT(ErrorsOf("<Project version='1' startScene='" + path + "'/>"), HasSubstr("inside the project"));
    EXPECT_THAT(ErrorsOfBody("<Window width='0'/>"), HasSubstr(":2: error: Window.width is \"0\""));
    EXPECT_THAT(ErrorsOfBody("<Window height='wide'/>"), HasSubstr("from 1 to 16384"));
    EXPECT_THAT(ErrorsOfBody("<Window/><Window/>"), HasSubstr("second <Window>"));
    EXPECT_THAT(ErrorsOfBody("<Layer index='32' name='A'/>"), HasSubstr("from 0 to 31"));
    EXPECT_THAT(ErrorsOfBody("<Layer index='3'/>"), HasSubstr("layer 3 has no name"));
    EXPECT_THAT(ErrorsOfBody("<Layer index='3' name='A'/><Layer index='3' name='B'/>"), HasSubstr("a free index"));
    EXPECT_THAT(ErrorsOfBody("<Layer index='3' name='A'/><Layer index='4' name='A'/>"), HasSubstr("another name"));
}

TEST_F(ProjectFile, AFolderWithoutOneIsNoProject)
{
    EXPECT_FALSE(Project::Load(folder.GetPath(), diagnostics));
    EXPECT_THAT(diagnostics.ToText(), HasSubstr("is not a project"));
}

TEST_F(ProjectFile, TheNearestOneIsTheRoot)
{
    folder.Write("outer/project.xml", "");
    folder.Write("outer/inner/project.xml", "");
    const fs::path scene = folder.Write("outer/inner/scenes/a.xml", "");
    const fs::path inner = fs::canonical(folder / "outer/inner");
    EXPECT_EQ(Project::FindRoot(scene), inner);
    EXPECT_EQ(Project::FindRoot(folder / "outer/inner/"), inner);
    EXPECT_EQ(Project::FindRoot(fs::relative(scene)), inner);
    EXPECT_EQ(Project::FindRoot(folder / "outer/inner/../absent.xml"), inner.parent_path());
    EXPECT_EQ(Project::FindRoot(folder.GetPath()), std::nullopt);
}

TEST(NewProject, LoadsCleanlyAndIsCanonical)
{
    const TempFolder folder;
    const fs::path root = folder / "games" / "Tom & \"Jerry\"";
    CreateProject(root / "");

    Diagnostics diagnostics;
    const Project project = Project::Load(root, diagnostics).value();
    const Document scene = Document::Load(root / project.startScene, MissingIds::Repeatable, diagnostics).value();
    EXPECT_EQ(diagnostics.ToText(), "");
    EXPECT_EQ(project.name, "Tom & \"Jerry\"");
    EXPECT_EQ(scene.GetObjects().size(), 4);
    EXPECT_EQ(scene.ToText(), *scene.GetSourceText());
    EXPECT_EQ(scene.Resolve("MainCamera/Camera").problem, "");
    EXPECT_EQ(folder.Read(root / ".gitignore"), "/.tenon/\n/.cache/\n/compile_commands.json\n");
    EXPECT_FALSE(fs::is_empty(root / "scripts"));
    EXPECT_FALSE(fs::is_empty(root / "assets"));

    CreateProject(folder / "other");
    EXPECT_NE(folder.Read("other/scenes/main.xml"), *scene.GetSourceText());
}

TEST(NewProject, RefusesWhatIsInUse)
{
    const TempFolder folder;
    const fs::path file = folder.Write("notes.txt", "mine");
    EXPECT_THAT([&] { CreateProject(folder.GetPath()); }, ThrowsMessage<Error>(HasSubstr("not empty")));
    EXPECT_THAT([&] { CreateProject(file); }, ThrowsMessage<Error>(HasSubstr("it is a file")));
    EXPECT_THAT([&] { CreateProject(file / "game"); }, ThrowsMessage<Error>(HasSubstr("notes.txt/game")));
    EXPECT_THAT(std::vector<fs::path>(fs::directory_iterator(folder.GetPath()), {}), ElementsAre(file));
}

TEST(DependencyFile, UndoesMakesEscapes)
{
    EXPECT_THAT(ParseDependencyFile("output: /a\\ b/c.h \\\n /$$x/\\#1.h /d:e/f\\g.h\t/h\\\\\\ i.h\n"),
                ElementsAre("/a b/c.h", "/$x/#1.h", "/d:e/f\\g.h", "/h\\ i.h"));
    EXPECT_THAT(ParseDependencyFile(""), ElementsAre());
}

TEST(ScriptSources, AreSourcesAndHeadersThatRegister)
{
    const TempFolder folder;
    for (const char* name : {"b.cpp", "deep/er/c.cc", "d.cxx", ".#b.cpp", ".git/e.cpp", "notes.txt", "Plain.h"})
        folder.Write(name, "");
    folder.Write("A.hpp", "class A {}; REGISTER_SCRIPT (A, \"A\");");
    folder.Write("Mention.h", "  // REGISTER_SCRIPT(A, \"A\");\n/* See REGISTER_SCRIPT. */");
    fs::create_directory_symlink(folder.GetPath(), folder / "deep/loop");

    std::vector<std::string> found;
    for (const ScriptSource& source : FindScriptSources(folder.GetPath()))
        found.push_back(source.path.string() + (source.isHeader ? " header" : ""));
    EXPECT_THAT(found, ElementsAre("A.hpp header", "b.cpp", "d.cxx", "deep/er/c.cc"));
}

} // namespace
} // namespace tenon::test
