#include "AssetTest.h"
#include "GltfFile.h"
#include "ImportCache.h"
#include "PictureFiles.h"
#include "import/ImportedModel.h"

#include <random>

namespace tenon::test
{
namespace
{

namespace fs = std::filesystem;

struct Cache : AssetTest
{
    Cache()
    {
        folder.Write("project.xml", R"(<Project version="1"/>)");
        GltfFile().Write(folder, "assets/a.gltf");
    }

    float ImportWidth(const char* path = "assets/a.gltf")
    {
        Restart();
        return AssetRef<Model>(path)->GetBounds().GetSize().x;
    }

    /// Of noise, so that its file is large enough to be cached.
    void WriteLargePicture() const
    {
        std::mt19937 random(1);
        const auto noise = [&] { return static_cast<float>(random() % 256) / 255; };
        folder.Write("noise.png",
                     MakePicture("png", 256, 256, [&](int, int) { return Color{noise(), noise(), noise()}; }));
    }

    fs::path OnlyEntry() const
    {
        const std::vector<fs::path> entries(fs::directory_iterator(folder / ".tenon/imports"), {});
        EXPECT_EQ(entries.size(), 1U);
        return entries.at(0);
    }

    /// Makes the entry say that the model is 7 wide, so that a hit can be told from an import.
    void MarkEntry() const
    {
        const ImportCache cache(folder.GetPath());
        const std::string key = OnlyEntry().filename().string();
        ImportedModel model = ModelFromBytes(cache.Find(key).value());
        model.layout.bounds = {Vec3::Zero, {7, 0, 0}};
        cache.Store(key, ToBytes(model));
    }
};

TEST_F(Cache, IsKeyedByContentAndNotByPlaceOrTime)
{
    ASSERT_EQ(ImportWidth(), 2);
    MarkEntry();
    GltfFile().Write(folder, "moved/a.gltf");
    EXPECT_EQ(ImportWidth("moved/a.gltf"), 7);

    GltfFile changed;
    changed.json["nodes"][0]["scale"] = {3, 1, 1};
    changed.Write(folder, "assets/a.gltf");
    EXPECT_EQ(ImportWidth(), 6);
}

TEST_F(Cache, MissesWhenAFileThatWasPulledInChanges)
{
    ASSERT_EQ(ImportWidth(), 2);
    const fs::file_time_type time = last_write_time(folder / "assets/data.bin");
    std::string data = folder.Read("assets/data.bin");
    const float wider = 5;
    std::memcpy(&data[3 * sizeof wider], &wider, sizeof wider);
    last_write_time(folder.Write("assets/data.bin", data), time);
    EXPECT_EQ(ImportWidth(), 5);
}

TEST_F(Cache, MissesWhenAFileThatWasMissingAppears)
{
    folder.Write("b.obj", "mtllib b.mtl\nv 0 0 0\nv 1 0 0\nv 0 1 0\nusemtl m\nf 1 2 3\n");
    for (int run = 0; run < 2; ++run)
    {
        ImportWidth("b.obj");
        EXPECT_THAT(TakeLine(), HasSubstr("'b.mtl' is missing"));
    }
    folder.Write("b.mtl", "newmtl m\nKd 1 0 0\n");
    Restart();
    EXPECT_EQ(AssetRef<Material>("b.obj#m")->GetBaseColor(), Color::Red);
}

TEST_F(Cache, ADamagedOrDeletedEntryIsAMiss)
{
    ASSERT_EQ(ImportWidth(), 2);
    MarkEntry();
    const std::string whole = folder.Read(OnlyEntry());
    std::string flipped = whole;
    flipped[whole.size() / 2] ^= 1;
    for (const std::string& damaged : {std::string(), whole.substr(0, 20), whole.substr(0, whole.size() - 1), flipped})
    {
        folder.Write(OnlyEntry(), damaged);
        EXPECT_EQ(ImportWidth(), 2);
    }
    fs::remove_all(folder / ".tenon");
    EXPECT_EQ(ImportWidth(), 2);
}

TEST_F(Cache, AFolderThatCannotBeMadeIsNoError)
{
    folder.Write(".tenon", "a file is in the way");
    EXPECT_EQ(ImportWidth(), 2);
}

TEST_F(Cache, NothingIsWrittenOutsideAProject)
{
    fs::remove(folder / "project.xml");
    EXPECT_EQ(ImportWidth(), 2);
    EXPECT_FALSE(exists(folder / ".tenon"));
}

TEST_F(Cache, KeepsLargePicturesDecoded)
{
    WriteLargePicture();
    Restart();
    const TextureData decoded = *DataOf(AssetRef<Texture>("noise.png"));
    EXPECT_GT(file_size(OnlyEntry()), decoded.texels.size());
    Restart();
    const TextureData& cached = *DataOf(AssetRef<Texture>("noise.png"));
    EXPECT_TRUE(cached.width == 256 && cached.height == 256 && cached.texels == decoded.texels);
}

TEST_F(Cache, APictureWhoseSizeDoesNotFitItsTexelsIsAMiss)
{
    WriteLargePicture();
    Restart();
    ASSERT_EQ(DataOf(AssetRef<Texture>("noise.png"))->width, 256U);
    std::string entry = Unseal(folder.Read(OnlyEntry())).value();
    ++entry[0];
    folder.Write(OnlyEntry(), Seal(entry));
    Restart();
    EXPECT_EQ(DataOf(AssetRef<Texture>("noise.png"))->width, 256U);
}

TEST_F(Cache, DropsTheLeastRecentlyUsedWhenFull)
{
    const ImportCache cache(folder.GetPath(), 2500);
    for (int hours = 3; const char* key : {"used", "unused"})
    {
        cache.Store(key, std::string(1000, 'x'));
        last_write_time(folder / ".tenon/imports" / key,
                        fs::file_time_type::clock::now() - std::chrono::hours(hours--));
    }
    ASSERT_TRUE(cache.Find("used"));
    cache.Store("new", std::string(1000, 'x'));
    EXPECT_TRUE(cache.Find("used") && cache.Find("new") && !cache.Find("unused"));
}

} // namespace
} // namespace tenon::test
