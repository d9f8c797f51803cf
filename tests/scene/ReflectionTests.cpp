#include "SceneTest.h"

#include "TypeRegistry.h"
#include "files/SceneDump.h"

namespace tenon::test
{
namespace
{

using Reflection = SceneTest;

enum class Mood : std::int8_t
{
    Sad = -1,
    Calm,
    Wild = 100
};

struct Stats
{
    static void Reflect(TypeBuilder<Stats>& type)
    {
        type.Field("hp", &Stats::hp).FormerName("health");
        type.Field("home", &Stats::home);
        type.Field("pets", &Stats::pets);
    }

    int hp = 10;
    Vec2 home;
    std::vector<Stats> pets;
};

struct Everything : MonoBehaviour
{
    static void Reflect(TypeBuilder<Everything>& type)
    {
        type.Field("flag", &Everything::flag);
        type.Field("small", &Everything::small);
        type.Field("big", &Everything::big);
        type.Field("real", &Everything::real).Range(0.1, 20).FormerName("speed");
        type.Field("precise", &Everything::precise);
        type.Field("text", &Everything::text);
        type.Field("mood", &Everything::mood);
        type.Field("tint", &Everything::tint);
        type.Field("light", &Everything::light);
        type.Field("mesh", &Everything::mesh);
        type.Field("onHit", &Everything::onHit);
        type.Field("stats", &Everything::stats);
        type.Field("path", &Everything::path);
        type.Field("grid", &Everything::grid);
        type.Field("others", &Everything::others);
        type.Method("Hit", &Everything::Hit);
    }

    void Hit() { ++small; }

    bool flag = false;
    std::uint8_t small = 0;
    std::uint64_t big = 0;
    float real = 5;
    double precise = 0;
    std::string text;
    Mood mood = Mood::Calm;
    Color tint;
    Ref<Light> light;
    AssetRef<Mesh> mesh;
    Event onHit;
    Stats stats;
    std::vector<Vec3> path{Vec3::One};
    std::vector<std::vector<bool>> grid;
    std::vector<Ref<Everything>> others;
};

REGISTER_SCRIPT(Everything, "Everything");

const std::string EveryKind = R"(<GameObject name="all"><Light/>
    <Script type="Everything" flag="True" small="200" big="18446744073709551615" real="0.1" precise="0.1234567890123"
        text="&lt;&quot;{}&#10;한" mood="sad" tintG="0.5" light="all" mesh="assets\rock.glb" onHit.target="all"
        onHit.script="Everything" onHit.method="Hit" stats.hp="-3" stats.homeY="2">
        <stats.pets><Item hp="1"><pets><Item homeX="4"/></pets></Item></stats.pets>
        <path><Item x="1" z="3"/><Item y="2"/></path>
        <grid><Item><Item value="true"/><Item value="false"/></Item><Item/></grid>
        <others><Item value="all"/><Item value=""/></others>
    </Script></GameObject>)";

void ExpectEveryKind(Everything& all)
{
    EXPECT_TRUE(all.flag);
    EXPECT_EQ(all.big, UINT64_MAX);
    EXPECT_EQ(all.real, 0.1f);
    EXPECT_EQ(all.precise, 0.1234567890123);
    EXPECT_EQ(all.text, "<\"{}\n한");
    EXPECT_EQ(all.mood, Mood::Sad);
    EXPECT_EQ(all.tint, Color(1, 0.5f, 1));
    EXPECT_EQ(all.light, all.GetComponent<Light>());
    EXPECT_EQ(all.mesh.GetPath(), "assets/rock.glb");
    EXPECT_EQ(all.stats.hp, -3);
    EXPECT_EQ(all.stats.home, Vec2(0, 2));
    EXPECT_EQ(all.stats.pets.at(0).pets.at(0).home, Vec2(4, 0));
    EXPECT_THAT(all.path, ElementsAre(Vec3(1, 0, 3), Vec3(0, 2, 0)));
    EXPECT_EQ(all.grid, (std::vector<std::vector<bool>>{{true, false}, {}}));
    ASSERT_EQ(all.others.size(), 2U);
    EXPECT_TRUE(all.others[0] == &all && !all.others[1]);
    all.onHit.Invoke();
    EXPECT_EQ(all.small--, 201);
}

/// Neither is registered.
struct Creature : MonoBehaviour
{
    static void Reflect(TypeBuilder<Creature>& type) { type.ExecutionOrder(3).Field("legs", &Creature::legs); }
    int legs = 2;
};

struct Flier
{
    static void Reflect(TypeBuilder<Flier>& type) { type.Field("wings", &Flier::wings); }
    virtual ~Flier() = default;
    int wings = 2;
};

struct Dragon : Flier, Creature
{
    static void Reflect(TypeBuilder<Dragon>& type) { type.Field("heads", &Dragon::heads); }
    int heads = 1;
};

struct Hydra : Dragon
{
};

struct Wyvern : Dragon
{
    static void Reflect(TypeBuilder<Wyvern>& type) { Dragon::Reflect(type); }
};

REGISTER_SCRIPT(Dragon, "Dragon");
REGISTER_SCRIPT(Hydra, "Hydra");
REGISTER_SCRIPT(Wyvern, "Wyvern");

struct Careless : MonoBehaviour
{
    static void Reflect(TypeBuilder<Careless>& type)
    {
        type.Field("id", &Careless::number);
        type.Field("top speed", &Careless::number);
        type.Field("at", &Careless::at);
        type.Field("atX", &Careless::number);
    }

    int number = 0;
    Vec2 at;
};

} // namespace

TEST_F(Reflection, EveryKindOfFieldLoadsClonesAndSaves)
{
    ASSERT_TRUE(Open(EveryKind));
    GameObject* original = GameObject::Find("all");
    ExpectEveryKind(*original->GetComponent<Everything>());
    ExpectEveryKind(*Instantiate(original)->GetComponent<Everything>());

    // Only the copy, so that every field is written anew.
    Destroy(original);
    const std::string saved = Save();
    EXPECT_THAT(saved, HasSubstr(R"(mood="Sad" tintR="1" tintG="0.5")"));
    ASSERT_TRUE(world->OpenScene((folder / "saved.xml").string()));
    ExpectEveryKind(*GameObject::Find("all")->GetComponent<Everything>());
    EXPECT_EQ(Save(), saved);
}

TEST_F(Reflection, ADumpHasEveryField)
{
    ASSERT_TRUE(Open(EveryKind));
    const std::string id = ToString(GameObject::Find("all")->GetId());
    EXPECT_THAT(detail::DumpWorld(*world),
                AllOf(HasSubstr(R"("flag":true,"small":200,"big":18446744073709551615,"real":0.1,)"),
                      HasSubstr(R"("text":"<\"{}\n한","mood":"Sad","tint":[1.0,0.5,1.0,1.0],"light":")" + id),
                      HasSubstr(R"("stats":{"hp":-3,"home":[0.0,2.0],"pets":[{"hp":1,)"),
                      HasSubstr(R"("grid":[[true,false],[]],"others":[")" + id + R"(",null])")));
}

TEST_F(Reflection, ADerivedScriptKeepsItsBasesFields)
{
    for (const std::string type : {"Dragon", "Hydra", "Wyvern"})
    {
        ASSERT_TRUE(
            Open(R"(<GameObject name="a"><Script legs="4" wings="6" heads="7" type=")" + type + R"("/></GameObject>)"));
        const Dragon* dragon = GameObject::Find("a")->GetComponent<Dragon>();
        EXPECT_THAT((std::array{dragon->legs, dragon->wings, dragon->heads}), ElementsAre(4, 6, 7)) << type;
        EXPECT_EQ(detail::TypeRegistry::GetInstance().Find(type)->fields.size(), 3U);
        EXPECT_EQ(detail::TypeRegistry::GetInstance().Find(type)->executionOrder, 3);
    }
}

TEST_F(Reflection, FormerNamesLoadAndGiveWayWhenTheValueChanges)
{
    ASSERT_TRUE(Open(R"(<GameObject name="a"><Script type="Everything" speed="7" stats.health="3"/></GameObject>)"));
    auto* all = GameObject::Find("a")->GetComponent<Everything>();
    EXPECT_EQ(all->stats.hp, 3);
    all->real += 1;
    EXPECT_THAT(Save(), HasSubstr(R"(<Script type="Everything" stats.health="3" real="8"/>)"));
}

TEST_F(Reflection, BadValuesAreErrorsThatNameTheLineObjectAndField)
{
    for (const auto& [fields, message] : std::map<std::string, std::string>{
             {R"(real="NaN">)", "Everything.real: 'NaN' is not a finite number"},
             {R"(small="256">)", "Everything.small: '256' does not fit; this field holds 0 to 255"},
             {R"(mood="Wlid">)", "Everything.mood: 'Wlid' is not one of Sad, Calm, Wild (did you mean 'Wild'?)"},
             {R"(enabled="yes">)", "Everything.enabled: 'yes' is neither true nor false"},
             {R"(path="1 2 3">)", "Everything.path is a vector<Vec3>; write it as <path><Item .../></path>"},
             {R"(><path/><path/>)", "Everything.path is given twice"},
             {R"(><path><Item/><Item y="?"/></path>)", "Everything.path[1].y: '?' is not a number"}})
    {
        EXPECT_FALSE(Open(R"(<GameObject name="a"><Script type="Everything" )" + fields + "</Script></GameObject>"));
        EXPECT_THAT(log.Take(), HasSubstr("main.xml:2: error: 'a': " + message));
    }
}

TEST_F(Reflection, DoubtfulValuesAreWarnings)
{
    ASSERT_TRUE(Open(R"(<GameObject name="a" actve="false"><Script type="Everything" real="21" txet="" light="a"/>
        <Camra/><Everything/><Transform/><Transform/></GameObject>)"));
    EXPECT_THAT(
        log.Take(),
        AllOf(HasSubstr("no attribute 'actve' (did you mean 'active'?)"),
              HasSubstr("Everything.real: 21 is outside its range of 0.1 to 20"),
              HasSubstr("Everything has no field 'txet' (did you mean 'text'?)"),
              HasSubstr("Everything.light: 'a' has no Light"),
              HasSubstr("main.xml:3: warning: 'a': this Tenon has no component <Camra> (did you mean 'Camera'?)"),
              HasSubstr(R"(write it as <Script type="Everything"/>)"), HasSubstr("an object has one Transform")));
    EXPECT_EQ(GameObject::Find("a")->GetComponent<Everything>()->real, 21);
}

TEST_F(Reflection, FieldNamesThatFilesCannotHoldAreRefused)
{
    ComponentFactory::GetInstance().RegisterScript<Careless>("Careless", "Careless");
    detail::TypeRegistry::GetInstance().GetProblems().Flush();
    EXPECT_THAT(log.Take(),
                AllOf(testing::ContainsRegex("ReflectionTests.cpp:[0-9]+: error: Careless cannot have the field 'id'"),
                      HasSubstr("'id' is reserved"), HasSubstr("'top speed' is not made of letters"),
                      HasSubstr("another field is already stored as 'atX'")));
    EXPECT_EQ(detail::TypeOf<Careless>().fields.size(), 1U);
}

TEST_F(Reflection, AnEventCallsItsListenersAndReportsAMissingMethod)
{
    Event event;
    std::string heard;
    const Event::ListenerId once = event.AddListener([&] { heard += 'a'; });
    event.AddListener(
        [&]
        {
            heard += 'b';
            event.RemoveListener(once);
        });
    event.Invoke();
    event.SetTarget(Create("a")->AddComponent<Everything>()->GetGameObject(), "Everything", "Miss");
    event.Invoke();
    EXPECT_EQ(heard, "abb");
    EXPECT_THAT(log.Take(), HasSubstr("cannot call Everything::Miss on 'a'"));
}

TEST_F(Reflection, WhatIsUnknownInAListStaysWithItsItem)
{
    ASSERT_TRUE(Open(R"(<GameObject name="a"><Script type="Everything">
        <path><Item x="1" old="a"/><Item x="2" old="b"/><Item x="3" old="c"/></path>
        <others><Item value="a"/><Item value="Absent"/></others></Script></GameObject>)"));
    log.Take();
    auto* all = GameObject::Find("a")->GetComponent<Everything>();
    all->path.erase(all->path.begin());
    all->others.erase(all->others.begin());
    EXPECT_THAT(Save(), AllOf(HasSubstr(R"(<Item x="2" old="b"/>)"), HasSubstr(R"(<Item x="3" old="c"/>)"),
                              HasSubstr("Absent")));
    all->path.insert(all->path.begin(), {9, 9, 9});
    EXPECT_THAT(Save(), testing::ContainsRegex("x=\"9\" y=\"9\" z=\"9\"/>\\s*<Item x=\"2\" old=\"b\"/>"));
}

} // namespace tenon::test
