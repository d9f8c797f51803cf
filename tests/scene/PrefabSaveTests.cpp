#include "PrefabTest.h"

namespace tenon::test
{
namespace
{

using PrefabSaves = PrefabTest;

std::string PathOf(const GameObject* object)
{
    const Transform* parent = object != nullptr ? object->GetTransform()->GetParent() : nullptr;
    return object == nullptr ? "none" : (parent ? PathOf(parent->GetGameObject()) + '/' : "") + object->GetName();
}

/// All that the edits below can change.
std::vector<std::string> Describe()
{
    std::vector<std::string> lines;
    for (const GameObject* object : SceneManager::GetActiveScene()->GetGameObjects())
    {
        std::string line = fmt::format("{} {} {} {}", PathOf(object), object->IsActiveSelf(), object->GetTag(),
                                       object->GetTransform()->GetLocalPosition());
        if (const Light* light = object->GetLight())
            line += fmt::format(" light {} {}", light->IsEnabled(), light->GetRange());
        for (const Probe* probe : object->GetComponents<Probe>())
            line += fmt::format(" probe {} {} {}", probe->value, PathOf(probe->friendObject.Get()),
                                probe->friendProbe ? probe->friendProbe->value : -1);
        lines.push_back(line);
    }
    return lines;
}

void EditAtRandom(int step)
{
    const std::vector<GameObject*> all = SceneManager::GetActiveScene()->GetGameObjects();
    const auto pick = [&] { return all[Random::Range(0, static_cast<int>(all.size()))]; };
    GameObject* object = pick();
    GameObject* other = pick();
    auto* probe = object->GetComponent<Probe>();
    switch (Random::Range(0, 15))
    {
    case 0: object->SetName(fmt::format("n{}", step)); break;
    case 1: object->SetActive(!object->IsActiveSelf()); break;
    case 2: object->SetTag(step % 2 == 0 ? "Untagged" : "Loot"); break;
    case 3: object->GetTransform()->SetLocalPosition({static_cast<float>(step % 2), 0, 0}); break;
    case 4: object->GetOrAddComponent<Light>()->SetEnabled(step % 2 == 0); break;
    case 5: Destroy(object->GetLight()); break;
    case 6: object->AddComponent<Probe>()->value = step; break;
    case 7: Destroy(probe); break;
    case 8: object->GetOrAddComponent<Probe>()->friendObject = other; break;
    case 9: object->GetOrAddComponent<Probe>()->friendProbe = other->GetComponent<Probe>(); break;
    case 10: SceneTest::Create(fmt::format("new{}", step), object); break;
    case 11: Destroy(other->GetTransform()->IsChildOf(object->GetTransform()) ? nullptr : object); break;
    case 12:
    case 13: object->GetTransform()->SetSiblingIndex(Random::Range(0, 3)); break;
    default:
        object->GetTransform()->SetParent(
            other->GetTransform()->IsChildOf(object->GetTransform()) ? nullptr : other->GetTransform(), false);
    }
}

} // namespace

TEST_F(PrefabSaves, AnInstanceStoresOnlyWhatDiffers)
{
    ASSERT_TRUE(Open(TwoCars));
    const std::string untouched = Save();
    EXPECT_EQ(std::ranges::count(untouched, '<'), 6);
    EXPECT_EQ(Save(), untouched);

    ProbeAt("B/Front")->value = 7;
    At("B/Seat")->SetActive(true);
    At("B/Seat")->GetLight()->SetEnabled(true);
    Destroy(At("A/Front"));
    Tick();
    const std::string saved = Save();
    EXPECT_THAT(
        saved,
        AllOf(
            HasSubstr("source=\"00000000000000c3/00000000000000a1\">\n        <Script type=\"Probe\" value=\"7\"/>\n"),
            HasSubstr("active=\"true\">\n        <Light enabled=\"true\"/>\n"),
            HasSubstr(R"(a1" on-prefab="remove"/>)"), Not(HasSubstr("friendObject"))));
    EXPECT_EQ(Save(), saved);
}

TEST_F(PrefabSaves, AnInstanceTakesItsOverridesWithItAndSurvivesPlayAndStop)
{
    ASSERT_TRUE(Open(TwoCars));
    ProbeAt("A/Front")->value = 7;
    const std::string saved = Save();
    world->Stop();
    ASSERT_TRUE(Reopen(saved));
    world->Play();
    ProbeAt("A/Front")->value = 8;
    world->Stop();
    EXPECT_EQ(Save(), saved);
    Destroy(At("A"));
    Tick();
    EXPECT_THAT(Save(), Not(HasSubstr("instance=")));
}

TEST_F(PrefabSaves, ANewOrderOfChildrenIsKeptAlsoInANestedPrefab)
{
    WritePrefab("Van", R"(<GameObject name="Van" prefab="Car.prefab"/>
        <GameObject name="Ladder" parent="Van" siblingIndex="1"/>)");
    ASSERT_TRUE(Open(R"(<GameObject name="A" prefab="Van.prefab"/>)"));
    const auto names = [] { return NamesOf(SceneManager::GetActiveScene()->GetGameObjects()); };
    EXPECT_THAT(names(), ElementsAre("A", "Seat", "Ladder", "Front", "Hub"));
    EXPECT_THAT(Save(), Not(HasSubstr("siblingIndex")));

    At("A/Front")->GetTransform()->SetSiblingIndex(0);
    const std::string saved = Save();
    EXPECT_THAT(saved, HasSubstr(R"(siblingIndex="0")"));
    EXPECT_EQ(saved.find("siblingIndex"), saved.rfind("siblingIndex"));
    ASSERT_TRUE(Reopen(saved));
    EXPECT_THAT(names(), ElementsAre("A", "Front", "Hub", "Seat", "Ladder"));
    At("A/Front")->GetTransform()->SetSiblingIndex(2);
    EXPECT_THAT(Save(), Not(HasSubstr("siblingIndex")));

    ASSERT_TRUE(Open(R"(<GameObject name="A" siblingIndex="99"/><GameObject name="B" siblingIndex="-1"/>)"));
    EXPECT_THAT(names(), ElementsAre("B", "A"));
    EXPECT_THAT(log.Take(), HasSubstr("siblingIndex '-1' is not a whole number from 0"));
}

TEST_F(PrefabSaves, AnyRunOfEditsComesBackAfterSavesAndReloads)
{
    for (std::uint64_t seed = 0; seed < 30; ++seed)
    {
        ASSERT_TRUE(Open(TwoCars));
        Random::SetSeed(seed);
        for (int step = 1; step <= 24; ++step)
        {
            EditAtRandom(step);
            Tick();
            if (step % 3 != 0)
                continue;
            const auto before = Describe();
            const std::string saved = Save();
            if (step % 6 == 0)
            {
                ASSERT_TRUE(Reopen(saved)) << saved << log.Take();
            }
            ASSERT_EQ(Describe(), before) << "seed " << seed << '\n' << saved;
            ASSERT_EQ(Save(), saved) << "seed " << seed;
            ASSERT_EQ(log.Take(), "") << "seed " << seed << '\n' << saved;
        }
    }
}

} // namespace tenon::test
