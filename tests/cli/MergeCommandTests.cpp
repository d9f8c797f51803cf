#include "CliTest.h"

#include <fmt/core.h>

namespace tenon::test
{
namespace
{

std::string Player(const std::string& fields, const std::string& others = "")
{
    return fmt::format("<Scene version=\"1\">\n    <GameObject id=\"00000000000000a1\" name=\"Player\">\n"
                       "        <Rigidbody {}/>\n    </GameObject>\n{}</Scene>\n",
                       fields, others);
}

class MergeCommand : public CliTest
{
protected:
    void WriteVersions(const std::string& base, const std::string& ours, const std::string& theirs,
                       const std::string& extension = ".xml") const
    {
        folder.Write("base" + extension, base);
        folder.Write("ours" + extension, ours);
        folder.Write("theirs" + extension, theirs);
    }

    /// In the project g.
    Outcome Git(const std::string& arguments) const
    {
        return Tenon("--version >/dev/null && git -C g -c user.name=T -c user.email=t@example.invalid " + arguments);
    }

    void Commit(const std::string& scene, const std::string& notes) const
    {
        folder.Write("g/scenes/main.xml", scene);
        folder.Write("g/notes.xml", notes);
        ASSERT_EQ(Git("add -A").status, 0);
        ASSERT_EQ(Git("commit -qm change").status, 0);
    }

    /// Leaves `main` checked out, beside the branch `other`.
    void Branch(const std::string& ours, const std::string& theirs) const
    {
        NewProject();
        ASSERT_EQ(Git("init -q -b main").status, 0);
        Cleanly("git-setup g");
        Commit(Player(R"(mass="1")"), "<a>\n1\n2\n3\n</a>\n");
        ASSERT_EQ(Git("checkout -qb other").status, 0);
        Commit(theirs, "<a>\none\n2\n3\n</a>\n");
        ASSERT_EQ(Git("checkout -q main").status, 0);
        Commit(ours, "<a>\n1\n2\nthree\n</a>\n");
    }

private:
    ScopedVariable _noUserSettings{"GIT_CONFIG_GLOBAL", "/dev/null"};
    ScopedVariable _noRepository{"GIT_DIR", std::nullopt};
};

TEST_F(MergeCommand, DiffKnowsTheDefaultsOfBuiltInComponents)
{
    WriteVersions(Player(""), Player(R"(mass="2")"), Player(R"(mass="1.0")"));
    EXPECT_EQ(Cleanly("diff base.xml ours.xml").out, "Player › Rigidbody.mass: 1 → 2\n");
    EXPECT_EQ(Cleanly("diff base.xml theirs.xml").out, "");
    EXPECT_EQ(Tenon("diff base.xml").status, 2);
}

TEST_F(MergeCommand, WritesOverOursUnlessToldWhere)
{
    WriteVersions(Player(R"(mass="1")"), Player(R"(mass="2")"), Player(R"(mass="1" useGravity="false")"));
    const std::string both = Player(R"(mass="2" useGravity="false")");
    EXPECT_EQ(Cleanly("merge base.xml ours.xml theirs.xml -o -").out, both);
    EXPECT_EQ(folder.Read("ours.xml"), Player(R"(mass="2")"));
    Cleanly("merge base.xml ours.xml theirs.xml");
    EXPECT_EQ(folder.Read("ours.xml"), both);
}

TEST_F(MergeCommand, AConflictOpensAndFailsCheckUntilItIsResolved)
{
    WriteVersions(Player(R"(mass="1")"), Player(R"(mass="2")"), Player(R"(mass="3")"));
    const std::string words = "Player › Rigidbody.mass: ours set it to 2; theirs set it to 3";
    const Outcome merged = Tenon("merge base.xml ours.xml theirs.xml -o out.xml");
    EXPECT_EQ(merged.status, 1);
    EXPECT_THAT(merged.err, HasSubstr(words));
    EXPECT_EQ(Tenon("dump out.xml").Component("Player", "Rigidbody")["mass"], 2.0);
    EXPECT_EQ(Tenon("fmt out.xml").status, 0);
    const Outcome checked = Tenon("check out.xml");
    EXPECT_EQ(checked.status, 1);
    EXPECT_THAT(checked.err, AllOf(HasSubstr("out.xml:5: warning: merge conflict: " + words),
                                   HasSubstr("1 merge conflict is unresolved")));

    EXPECT_EQ(Tenon("merge --ours out.xml -o -").out, Player(R"(mass="2")"));
    EXPECT_THAT(Tenon("merge --theirs out.xml").err, HasSubstr("Player › Rigidbody.mass: 2 → 3"));
    EXPECT_EQ(folder.Read("out.xml"), Player(R"(mass="3")"));
    Cleanly("check out.xml");
    EXPECT_EQ(Tenon("merge --theirs base.xml ours.xml theirs.xml").status, 0);
    EXPECT_EQ(folder.Read("ours.xml"), Player(R"(mass="3")"));
}

TEST_F(MergeCommand, AMaterialWithAConflictStillLoadsAndIsNotExported)
{
    const auto material = [](const char* fields) { return fmt::format("<Material version=\"1\" {}/>\n", fields); };
    WriteVersions(material(""), material(R"(roughness="1")"), material(R"(roughness="0" unlit="true")"), ".material");
    NewProject();
    folder.Write("g/assets/M.material", "");
    EXPECT_EQ(Tenon("merge base.material ours.material theirs.material -o g/assets/M.material").status, 1);
    for (const char* command : {"check g", "export g -o shipped"})
    {
        const Outcome outcome = Tenon(command);
        EXPECT_EQ(outcome.status, 1);
        EXPECT_THAT(outcome.err, AllOf(HasSubstr("M.material:2: warning: merge conflict: Material.roughness"),
                                       Not(HasSubstr("no field"))));
    }
    EXPECT_EQ(Tenon("merge --ours g/assets/M.material").status, 0);
    EXPECT_EQ(folder.Read("g/assets/M.material"), material(R"(roughness="1" unlit="true")"));
}

TEST_F(MergeCommand, ReadsThePrefabToMatchOverrides)
{
    folder.Write("Car.prefab", R"(<Prefab version="1"><GameObject name="Car"/>
        <GameObject id="00000000000000b2" name="Aerial" parent="Car"><Light/></GameObject></Prefab>)");
    const auto taxi = [](const std::string& overrides)
    { return R"(<Scene version="1"><GameObject name="Taxi" prefab="Car.prefab"/>)" + overrides + "</Scene>"; };
    WriteVersions(taxi(""), taxi(R"(<GameObject instance="Taxi" source="Aerial"><Light intensity="1"/></GameObject>)"),
                  taxi(R"(<GameObject instance="Taxi" source="00000000000000b2"><Light intensity="4"/></GameObject>)"));
    EXPECT_THAT(Tenon("merge base.xml ours.xml theirs.xml").err,
                HasSubstr("Taxi/Aerial › Light.intensity: ours set it to 1; theirs set it to 4"));
}

TEST_F(MergeCommand, WritesNothingIfAVersionIsBad)
{
    for (const auto& [theirs, words] :
         {std::pair{"<Scene version='1'>\n<GameObject parent='X'/></Scene>", "theirs.xml:2: error"},
          {"<Scene version='2'/>", "version"},
          {"<Material version='1'/>", "not versions of one file"},
          {"<html/>", "no scene, prefab or material"},
          {"", "theirs is empty"}})
    {
        WriteVersions(Player(""), Player("mass='2'"), theirs);
        const Outcome outcome = Tenon("merge base.xml ours.xml theirs.xml");
        EXPECT_EQ(outcome.status, 1);
        EXPECT_THAT(outcome.err, HasSubstr(words));
        EXPECT_EQ(folder.Read("ours.xml"), Player("mass='2'"));
    }
    EXPECT_EQ(Tenon("merge ours.xml").status, 2);
    EXPECT_EQ(Tenon("merge --ours --theirs ours.xml").status, 2);
}

TEST_F(MergeCommand, GitMergesOneLineChangedByBothAndOtherXmlByLines)
{
    Branch(Player(R"(mass="2")"), Player(R"(mass="1" useGravity="false")"));
    EXPECT_THAT(Git("diff main other").out,
                AllOf(HasSubstr("    Player › Rigidbody.mass: 2 → 1\n"), HasSubstr("-three\n")));
    const Outcome merged = Git("merge --no-edit other");
    EXPECT_EQ(merged.status, 0) << merged.out << merged.err;
    EXPECT_EQ(folder.Read("g/scenes/main.xml"), Player(R"(mass="2" useGravity="false")"));
    EXPECT_EQ(folder.Read("g/notes.xml"), "<a>\none\n2\nthree\n</a>\n");
}

TEST_F(MergeCommand, GitStopsAtAConflictAndGoesOnOnceItIsResolved)
{
    Branch(Player(R"(mass="2")"), Player(R"(mass="3")"));
    const Outcome merged = Git("merge --no-edit other");
    EXPECT_EQ(merged.status, 1);
    EXPECT_THAT(merged.err, HasSubstr("scenes/main.xml: error: merge conflict: Player › Rigidbody.mass"));
    EXPECT_THAT(Git("status --short").out, HasSubstr("UU scenes/main.xml"));
    EXPECT_EQ(Tenon("merge --theirs g/scenes/main.xml").status, 0);
    EXPECT_EQ(Git("commit -qam merged").status, 0);
    EXPECT_EQ(Git("show HEAD:scenes/main.xml").out, Player(R"(mass="3")"));
}

TEST_F(MergeCommand, GitFallsBackOnLinesForAVersionThatCannotBeRead)
{
    Branch(Player(R"(mass="2")"), Player(R"(mass="3)"));
    EXPECT_THAT(Git("diff main other").out, HasSubstr("+        <Rigidbody mass=\"3/>"));
    EXPECT_THAT(Git("merge --no-edit other").err, HasSubstr("merged by lines"));
    EXPECT_THAT(Tenon("check g").err, HasSubstr("conflict marker"));
}

TEST_F(MergeCommand, GitStillMarksAConflictOnceTenonHasMoved)
{
    Branch(Player(R"(mass="2")"), Player(R"(mass="3")"));
    const std::string setUp =
        "--version >/dev/null && ln -s \"$(git -C g config diff.tenon.command | cut -d\"'\" -f2)\" moved";
    ASSERT_EQ(Tenon(setUp + " && ./moved git-setup g && rm moved").status, 0);
    EXPECT_THAT(Git("merge --no-edit other").err, HasSubstr("run tenon git-setup again"));
    EXPECT_THAT(folder.Read("g/scenes/main.xml"), AllOf(HasSubstr("<<<<<<<"), HasSubstr(R"(mass="3")")));
}

TEST_F(MergeCommand, GitSetupKeepsWhatIsThereAndCanBeRepeated)
{
    NewProject();
    const ScopedVariable ceiling("GIT_CEILING_DIRECTORIES", (folder / "g").parent_path().string());
    EXPECT_THAT(Tenon("git-setup g").err, HasSubstr("not in a git repository"));
    ASSERT_EQ(Git("init -q").status, 0);
    folder.Write("g/.gitattributes", "*.png binary");
    Cleanly("git-setup g");
    const std::string attributes = folder.Read("g/.gitattributes");
    EXPECT_THAT(attributes, testing::StartsWith("*.png binary\n*.xml merge=tenon diff=tenon\n"));
    Cleanly("git-setup g");
    EXPECT_EQ(folder.Read("g/.gitattributes"), attributes);
}

} // namespace
} // namespace tenon::test
