#include "AuthoringTest.h"

#include "Files.h"
#include "files/AssetFiles.h"

namespace tenon::test
{

using EditingFiles = AuthoringTest;

TEST_F(EditingFiles, RenamingAnAssetReachesTheOtherSideOfAMergeConflict)
{
    folder.Write("a.material", R"(<Material version="1"/>)");
    Open(R"(<GameObject id="00000000000000a1"><MeshRenderer/></GameObject><MergeConflict><Theirs>
        <Set object="00000000000000a1" component="MeshRenderer" field="material" value="a.material"/></Theirs></MergeConflict>)");
    workspace->Do("Rename", [&] { MoveAsset(*workspace, "a.material", "b.material"); });
    EXPECT_THAT(workspace->GetText(), HasSubstr(R"(field="material" value="b.material")"));
    EXPECT_THAT(log.Take(), HasSubstr("merge conflict"));
}

TEST_F(EditingFiles, RenamingAnAssetUpdatesItsReferencesEverywhereAndCanBeUndone)
{
    folder.Write("art/a.material", R"(<Material version="1" baseColorTexture="art\a.png"/>)");
    folder.Write("art/a.png", "");
    folder.Write("art/a.png.old", "");
    const std::string other = R"(<Scene version="1"><GameObject name="art/a.png">
        <MeshRenderer material="art/a.material" model="artful/a.glb#Part"/></GameObject></Scene>)";
    folder.Write("other.xml", other);
    Open(R"(<GameObject name="a" prefab="Car.prefab"/><GameObject name="b"><MeshRenderer/></GameObject>)");
    Set("b", "MeshRenderer", "material", "art/a.material");

    workspace->Do("Rename", [&] { MoveAsset(*workspace, "art", "내 그림"); });
    workspace->Do("Rename", [&] { MoveAsset(*workspace, "Wheel.prefab", "parts/Tyre.prefab"); });
    workspace->Do("Rename", [&] { MoveAsset(*workspace, "Car.prefab", "Van.prefab"); });
    EXPECT_THAT(folder.Read("내 그림/a.material"), HasSubstr("\"내 그림/a.png\""));
    EXPECT_THAT(folder.Read("other.xml"),
                testing::AllOf(HasSubstr("내 그림/a.material"), HasSubstr("name=\"art/a.png\""),
                               HasSubstr("artful/a.glb#Part")));
    EXPECT_EQ(Field("b", "MeshRenderer", "material"), "내 그림/a.material");
    EXPECT_THAT(Tree(), HasSubstr("a/Front/Hub"));
    EXPECT_THAT(folder.Read("main.xml"), HasSubstr("Van.prefab"));
    EXPECT_FALSE(workspace->NoticeChangeOnDisk());

    for (int step = 0; step < 3; ++step)
        workspace->Undo();
    EXPECT_EQ(folder.Read("other.xml"), other);
    EXPECT_EQ(Field("b", "MeshRenderer", "material"), "art/a.material");
    EXPECT_TRUE(exists(folder / "art/a.png"));
}

TEST_F(EditingFiles, NothingIsOverwrittenOrWrittenOutsideTheProject)
{
    Open("");
    const std::string wheel = folder.Read("Wheel.prefab");
    const auto move = [&](const char* to)
    {
        workspace->Do("Rename",
                      [&]
                      {
                          workspace->WriteFile("half.txt", "");
                          MoveAsset(*workspace, "Car.prefab", to);
                      });
    };
    EXPECT_THAT([&] { move("Wheel.prefab"); }, ThrowsErrorWith("there is already a Wheel.prefab"));
    EXPECT_THAT([&] { move("../Car.prefab"); }, ThrowsErrorWith("is not in the project's folder"));
    EXPECT_EQ(folder.Read("Wheel.prefab"), wheel);
    EXPECT_FALSE(exists(folder / "half.txt"));

    workspace->Do("Delete", [&] { DeleteAsset(*workspace, "Wheel.prefab"); });
    EXPECT_FALSE(exists(folder / "Wheel.prefab"));
    workspace->Undo();
    EXPECT_EQ(folder.Read("Wheel.prefab"), wheel);
}

TEST_F(EditingFiles, UndoLeavesAFileThatWasWrittenSince)
{
    folder.Write("a.material", R"(<Material version="1"/>)");
    Open(R"(<GameObject name="a"><MeshRenderer material="a.material"/></GameObject>)");
    workspace->Do("New Script", [&] { workspace->WriteFile("Mine.h", "// empty"); });
    folder.Write("Mine.h", "// a day's work");
    workspace->Undo();
    EXPECT_EQ(folder.Read("Mine.h"), "// a day's work");
    EXPECT_THAT(log.Take(), HasSubstr("Mine.h has been written since"));

    Do([&](DocumentScene& scene) { scene.RemoveComponent({At("a"), "MeshRenderer"}); });
    workspace->Do("Rename", [&] { MoveAsset(*workspace, "a.material", "b.material"); });
    workspace->Save();
    workspace->Undo();
    EXPECT_EQ(folder.Read("main.xml"), Text());
}

TEST_F(EditingFiles, AnImportedModelBringsTheFilesThatItNames)
{
    Open("");
    const TempFolder desktop;
    desktop.Write("m/a b.bin", "bytes");
    desktop.Write("m/maps/c.png", "");
    desktop.Write("secret", "");
    const auto model = desktop.Write(
        "m/a.gltf", R"({"buffers": [{"uri": "a%20b.bin"}], "images": [{"uri": "maps/c.png"}, {"uri": "../secret"}]})");
    for (int time = 0; time < 2; ++time)
        workspace->Do("Import", [&] { ImportAsset(*workspace, model, "assets"); });
    EXPECT_THAT(ListFiles(folder / "assets"), testing::ElementsAre("a 1.gltf", "a b.bin", "a.gltf", "maps/c.png"));
    EXPECT_FALSE(exists(folder / "secret"));
}

TEST_F(EditingFiles, AJournalThatWasCutOffGivesEveryWholeEdit)
{
    Open(R"(<GameObject name="a"><Light/></GameObject>)");
    Set("a", "Light", "range", "1");
    const std::string first = Text();
    const std::filesystem::path file = Journal::FindAll(folder.GetPath()).at(0).journal;
    const std::size_t firstSize = file_size(file);
    Do([&](DocumentScene& scene) { scene.Duplicate(std::array{At("a")}, [](const auto&) {}); });
    const std::string whole = ReadFile(file);
    workspace.reset();
    for (std::size_t size = firstSize; size < whole.size(); size += 7)
    {
        folder.Write(file, whole.substr(0, size));
        ASSERT_EQ(Journal::FindAll(folder.GetPath()).at(0).text, first) << size;
    }

    EXPECT_FALSE(Journal::FindAll(folder.GetPath()).at(0).isOlderThanFile);
    last_write_time(folder / "main.xml", last_write_time(file) + std::chrono::seconds(1));
    EXPECT_TRUE(Journal::FindAll(folder.GetPath()).at(0).isOlderThanFile);

    workspace.emplace(folder.GetPath(), Journal::FindAll(folder.GetPath()).at(0), types);
    EXPECT_TRUE(workspace->IsModified());
    EXPECT_EQ(Journal::FindAll(folder.GetPath()).size(), 1U);
    workspace->Save();
    EXPECT_EQ(folder.Read("main.xml"), first);
    EXPECT_THAT(Journal::FindAll(folder.GetPath()), testing::IsEmpty());
}

TEST_F(EditingFiles, AJournalOfVersion1IsRecovered)
{
    folder.Write(".tenon/journals/old", ReadFile(SourceFolder() / "tests/authoring/data/Version1.journal"));
    workspace.emplace(folder.GetPath(), Journal::FindAll(folder.GetPath()).at(0), types);
    EXPECT_EQ(workspace->GetFile(), "scenes/main.xml");
    EXPECT_EQ(Tree(), "Lamp Lamp/Bulb");
    EXPECT_EQ(Field("Lamp", "Light", "range"), "4");
    EXPECT_THAT(Text(), Not(HasSubstr("tag")));
}

TEST_F(EditingFiles, AChangeOnDiskIsNoticedOnceAndASaveIsNone)
{
    Open(R"(<GameObject name="a"/>)");
    workspace->Save();
    EXPECT_FALSE(workspace->NoticeChangeOnDisk());
    folder.Write("main.xml", R"(<Scene version="1"/>)");
    EXPECT_TRUE(workspace->NoticeChangeOnDisk());
    EXPECT_FALSE(workspace->NoticeChangeOnDisk());
    EXPECT_TRUE(workspace->IsModified());
}

} // namespace tenon::test
