#include "CliTest.h"

namespace tenon::test
{
namespace
{

namespace fs = std::filesystem;

constexpr std::uintmax_t GiB = std::uintmax_t{1} << 30U;

std::string Repeated(std::string_view text, int count)
{
    std::string all;
    for (int i = 0; i < count; ++i)
        all += text;
    return all;
}

/// n1 is the root, and the parent of n2.
std::string Chain(int depth, const std::string& ofRoot = {}, const std::string& ofOthers = {})
{
    std::string objects = "<GameObject name='n1'>" + ofRoot + "</GameObject>\n";
    for (int i = 2; i <= depth; ++i)
        objects += fmt::format("<GameObject name='n{}' parent='n{}'>{}</GameObject>\n", i, i - 1, ofOthers);
    return objects;
}

struct Limits : CliTest
{
    void WriteScene(const std::string& objects) const
    {
        folder.Write("s.xml", "<Scene version='1'>\n" + objects + "</Scene>");
    }

    /// A root, with `count` instances of `inner` below it.
    void WritePrefab(const std::string& name, const std::string& inner, int count) const
    {
        folder.Write(name + ".prefab",
                     "<Prefab version='1'><GameObject name='root'/>\n" +
                         Repeated("<GameObject parent='root' prefab='" + inner + ".prefab'/>\n", count) + "</Prefab>");
    }

    /// p1 is one object, and each further one holds `count` of the one before. The scene holds the last.
    void WriteNested(int depth, int count) const
    {
        for (int i = 1; i <= depth; ++i)
            WritePrefab(fmt::format("p{}", i), fmt::format("p{}", i - 1), i > 1 ? count : 0);
        WriteScene(fmt::format("<GameObject prefab='p{}.prefab'/>", depth));
    }

    /// With little memory, processor time and stack.
    Outcome Capped(const std::string& arguments, int mebibytes = 400) const
    {
        return Shell(
            fmt::format("ulimit -d {} && ulimit -t 60 && ulimit -s 256 && tenon {}", mebibytes * 1024, arguments));
    }

    void ExpectRefusal(const std::string& message, int mebibytes = 400) const
    {
        for (const std::string command : {"check ", "dump ", "fmt ", "run --headless --frames 1 "})
        {
            const Outcome outcome = Capped(command + "s.xml", mebibytes);
            EXPECT_EQ(outcome.status, 1) << command;
            EXPECT_THAT(outcome.err, HasSubstr(message)) << command;
        }
    }

    void ExpectOpens(int mebibytes = 400) const
    {
        const Outcome outcome = Capped("check s.xml", mebibytes);
        EXPECT_EQ(outcome.status, 0);
        EXPECT_THAT(outcome.err, Not(HasSubstr("error")));
    }
};

} // namespace

TEST_F(Limits, AFileOverAGibibyteIsRefusedUnread)
{
    WriteScene("");
    fs::resize_file(folder / "s.xml", GiB + 1);
    ExpectRefusal("s.xml': it is over the limit of 1073741824 bytes");
    EXPECT_THAT(Capped("check .").err, HasSubstr("over the limit"));
    fs::rename(folder / "s.xml", folder / "big.prefab");
    WriteScene("<GameObject prefab='big.prefab'/>");
    ExpectRefusal("s.xml:2: error: cannot read");
    // One of just that size is read, as far as its first zero.
    fs::resize_file(folder / "big.prefab", GiB);
    EXPECT_THAT(Capped("check s.xml", 1400).err, HasSubstr("big.prefab:2: error: this line has a NUL byte"));
}

TEST_F(Limits, AFileIsNeverTidiedIntoOneTooLargeToOpen)
{
    // Each becomes &quot;.
    WriteScene("<GameObject name='" + std::string(GiB / 6 + 1, '"') + "'/>");
    const std::uintmax_t size = file_size(folder / "s.xml");
    const Outcome outcome = Tenon("fmt s.xml");
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.err, HasSubstr("over the limit of 1 GiB"));
    EXPECT_EQ(file_size(folder / "s.xml"), size);
}

TEST_F(Limits, ObjectsAreCountedBeforePrefabsExpand)
{
    WriteNested(32, 2);
    ExpectRefusal("p21.prefab:3: error: with its prefabs the file has more than 2000000 objects");

    WritePrefab("thousand", "p1", 999);
    const std::string twoMillion = Repeated("<GameObject prefab='thousand.prefab'/>\n", 2000);
    WriteScene(twoMillion + "<GameObject/>");
    ExpectRefusal("s.xml:2002: error: with its prefabs the file has more than 2000000 objects");
    WriteScene(twoMillion);
    ExpectOpens(2000);
}

TEST_F(Limits, PrefabsNest32Deep)
{
    WriteNested(32, 1);
    ExpectOpens();
    WriteNested(33, 1);
    ExpectRefusal("prefabs are nested more than 32 deep");
}

TEST_F(Limits, ElementsNest64Deep)
{
    const auto write = [this](int depth)
    { WriteScene("<GameObject>" + Repeated("<a>", depth - 2) + Repeated("</a>", depth - 2) + "</GameObject>"); };
    write(64);
    ExpectOpens();
    for (const int depth : {65, 1'000'000})
    {
        write(depth);
        ExpectRefusal("s.xml:2: error: elements are nested more than 64 deep");
    }
}

TEST_F(Limits, DepthCountsThroughPrefabs)
{
    WriteScene(Chain(10'001));
    ExpectRefusal("s.xml:10002: error: 'n10001' is more than 10000 levels deep");
    folder.Write("p.prefab", "<Prefab version='1'>\n" + Chain(10'000) + "</Prefab>");
    WriteScene("<GameObject prefab='p.prefab'/>");
    ExpectOpens();
    WriteScene("<GameObject name='top'/><GameObject parent='top' prefab='p.prefab'/>");
    ExpectRefusal("p.prefab:10001: error: 'n10000' is more than 10000 levels deep");
}

TEST_F(Limits, NothingRecursesThroughTheDeepestHierarchy)
{
    NewProject();
    WriteScript("Deep.h", R"(struct Deep : MonoBehaviour {
        void Update() override {
            GameObject* top = GameObject::Find("n1");
            if (Time::FrameCount() == 1) {
                GameObject* bottom = GameObject::Find("n10000");
                top->GetTransform()->SetPosition({1, 0, 0});
                top->SetActive(false);
                top->SetActive(true);
                Log::Info("{} {} {}", bottom->GetTransform()->GetPosition().x,
                          top->GetComponentsInChildren<Transform>().size(), !bottom->GetComponentInParent<Deep>());
                _copies = {Instantiate(top), Instantiate(AssetRef<Prefab>("assets/p.prefab"))};
                Log::Info("{}", SceneManager::SaveScene("saved"));
            }
            if (Time::FrameCount() == 3)
                for (const Ref<GameObject>& copy : _copies)
                    Destroy(copy.Get());
        }
        std::vector<Ref<GameObject>> _copies;
    };
    REGISTER_SCRIPT(Deep, "Deep");)");
    Cleanly("build g");
    for (const auto& [ofRoot, ofOthers] :
         std::map<std::string, std::string>{{"<Canvas/>", "<UIImage/>"},
                                            {"<Rigidbody useGravity='false'/><SphereCollider/>",
                                             "<Transform posY='0.01'/><MeshRenderer mesh='Quad'/>"}})
    {
        const std::string chain = Chain(10'000, ofRoot, ofOthers);
        folder.Write("g/assets/p.prefab", "<Prefab version='1'>" + chain + "</Prefab>");
        folder.Write("g/scenes/main.xml",
                     "<Scene version='1'><GameObject><Script type='Deep'/></GameObject>" + chain + "</Scene>");
        const Outcome run = Capped("run g --headless --frames 5 --threads 1 --dump -");
        EXPECT_EQ(run.status, 0);
        EXPECT_EQ(run.err, "1 10000 true\ntrue\n");
        EXPECT_EQ(std::ranges::count(run.out, '\n'), 10'003);
        EXPECT_EQ(Capped("fmt g/scenes/saved.xml").status, 0);
        EXPECT_EQ(std::ranges::count(Capped("dump g/scenes/saved.xml").out, '\n'), 30'003);
    }
}

TEST_F(Limits, ATextureHas16384ASide)
{
    const auto check = [this](int width)
    {
        folder.Write("a.texture", fmt::format("<Texture version='1' width='{0}' height='16384'/>", width));
        // A grey TGA, one row high.
        std::string picture(18 + static_cast<std::size_t>(width), '\0');
        picture[2] = 3;
        picture[12] = static_cast<char>(width % 256);
        picture[13] = static_cast<char>(width / 256);
        picture[14] = 1;
        picture[16] = 8;
        folder.Write("a.tga", picture);
        return Capped("check a.texture a.tga");
    };
    EXPECT_EQ(check(16'384).err, "");
    const Outcome refused = check(16'385);
    EXPECT_EQ(refused.status, 1);
    EXPECT_THAT(refused.err, AllOf(HasSubstr("16385x16384, and each side must be from 1 to 16384"),
                                   HasSubstr("16385x1, and the limit is 16384")));
}

TEST_F(Limits, BrokenLinksAreReportedOnceAtTheirLineInAPrefabToo)
{
    WriteScene(Repeated("<GameObject prefab='p.prefab'/>", 3));
    for (const auto& [objects, message] : std::map<std::string, std::string>{
             {"<GameObject id='00000000000000a1' parent='root'/>", "error: object 00000000000000a1 has the id"},
             {"<GameObject name='a' parent='a'/>", "error: the parents form a cycle"},
             {"<GameObject name='a' parent='root'><Light range='nan'/></GameObject>", "error: 'a': Light.range: 'nan'"},
             {"<GameObject name='a' parent='root'><Button onClick.target='00000000000000b2'/></GameObject>",
              "warning: 'a': Button.onClick.target: no object has the id 00000000000000b2"}})
    {
        folder.Write("p.prefab",
                     "<Prefab version='1'><GameObject id='00000000000000a1' name='root'/>\n" + objects + "</Prefab>");
        const std::string complaints = Tenon("check s.xml").err;
        EXPECT_THAT(complaints, HasSubstr("p.prefab:2: " + message));
        EXPECT_EQ(std::ranges::count(complaints, '\n'), 1) << complaints;
    }
}

} // namespace tenon::test
