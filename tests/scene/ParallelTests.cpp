#include "SceneTest.h"

#include "files/SceneDump.h"

#include <mutex>
#include <set>
#include <thread>

namespace tenon::test
{
namespace
{

using ParallelScripts = SceneTest;

/// Does whatever the test gives it, in parallel.
template <int Variant>
struct Worker : MonoBehaviour
{
    static inline std::function<void(Worker&)> work;

    static void Reflect(TypeBuilder<Worker>& type) { type.Parallel().Field("seen", &Worker::seen); }
    void Update() override { work(*this); }

    Vec3 seen;
};

template <int Variant>
void Wander(Worker<Variant>& self)
{
    Transform* transform = self.GetTransform();
    if (const Transform* parent = transform->GetParent())
        self.seen += parent->GetPosition() + parent->GetLocalPosition() + parent->GetLook();
    transform->SetPosition(transform->GetPosition() + Random::InsideUnitSphere());
    transform->Rotate({0, Random::Range(0.0f, 9.0f), 0});
    switch (Random::Range(0, 400))
    {
    case 0: Destroy(self.GetGameObject()); break;
    case 1: Instantiate(self.GetGameObject()); break;
    case 2: transform->SetParent(nullptr); break;
    case 3: self.SetEnabled(false); break;
    case 4: Log::Info("{}", self.GetId()); break;
    case 5: Defer([] { GameObject::Create(std::to_string(Random::Range(0, 1000))); }); break;
    default: break;
    }
}

} // namespace

TEST_F(ParallelScripts, ResultsAreTheSameForAnyNumberOfThreads)
{
    Worker<0>::work = &Wander<0>;
    Worker<1>::work = &Wander<1>;
    const auto play = [&](int threads)
    {
        world = std::make_unique<World>();
        world->SetThreadCount(threads);
        std::vector<GameObject*> objects;
        for (std::size_t i = 0; i < 6000; ++i)
        {
            objects.push_back(Create("node", i % 6 == 0 ? nullptr : objects[i - 1 - i % 6 / 3]));
            objects.back()->AddComponent<Worker<0>>();
            if (i % 4 == 0)
                objects.back()->AddComponent<Worker<1>>();
            if (i % 7 == 0)
                objects.back()->AddComponent<Worker<0>>();
        }
        Tick(5);
        return log.Take() + detail::DumpWorld(*world);
    };
    const std::string alone = play(1);
    EXPECT_TRUE(play(2) == alone);
    EXPECT_TRUE(play(7) == alone);
}

TEST_F(ParallelScripts, TheyReallyShareTheThreads)
{
    std::mutex mutex;
    std::set<std::thread::id> threads;
    const auto countWithThis = [&]
    {
        const std::scoped_lock lock(mutex);
        threads.insert(std::this_thread::get_id());
        return threads.size();
    };
    // Until a second thread has joined in, each call dawdles.
    Worker<0>::work = [&](Worker<0>&)
    { std::this_thread::sleep_for(std::chrono::milliseconds(countWithThis() > 1 ? 0 : 10)); };
    for (int i = 0; i < 2000; ++i)
        Create("a")->AddComponent<Worker<0>>();
    world->SetThreadCount(2);
    Tick();
    EXPECT_EQ(threads.size(), 2U);
}

TEST_F(ParallelScripts, AncestorsAreSeenAsTheyWereAlsoAcrossTypes)
{
    const auto step = [](auto& self)
    {
        if (const Transform* parent = self.GetTransform()->GetParent())
            self.seen = {parent->GetPosition().x, parent->GetLocalPosition().x, 0};
        self.GetTransform()->SetLocalPosition(self.GetTransform()->GetLocalPosition() + Vec3::Right);
    };
    Worker<0>::work = step;
    Worker<1>::work = step;
    GameObject* top = Create("top")->AddComponent<Worker<0>>()->GetGameObject();
    const auto* middle = Create("middle", top)->AddComponent<Worker<1>>();
    const auto* leaf = Create("leaf", middle->GetGameObject())->AddComponent<Worker<0>>();
    Tick(3);
    EXPECT_EQ(middle->seen, Vec3(2, 2, 0));
    EXPECT_EQ(leaf->seen, Vec3(4, 2, 0));
    EXPECT_EQ(leaf->GetTransform()->GetPosition().x, 9);
}

TEST_F(ParallelScripts, StructuralChangesWaitUntilAllHaveRun)
{
    Worker<0>::work = [](Worker<0>& self)
    {
        Destroy(self.GetGameObject());
        EXPECT_TRUE(self.IsValid());
        EXPECT_EQ(GameObject::Create("queued"), nullptr);
    };
    const Ref<Component> worker = Create("a")->AddComponent<Worker<0>>();
    Tick();
    EXPECT_FALSE(worker);
    EXPECT_NE(GameObject::Find("queued"), nullptr);
}

TEST_F(ParallelScripts, EachHasItsOwnRandomStreamAndLeavesTheWorldsAlone)
{
    Worker<0>::work = [](Worker<0>& self) { self.seen = {Random::Value(), self.seen.x, 0}; };
    const auto* a = Create("a")->AddComponent<Worker<0>>();
    const auto* b = Create("b")->AddComponent<Worker<0>>();
    Random::SetSeed(1);
    const float first = Random::Value();
    Random::SetSeed(1);
    Tick(2);
    EXPECT_EQ((std::set{a->seen.x, a->seen.y, b->seen.x, b->seen.y}).size(), 4U);
    EXPECT_EQ(Random::Value(), first);
}

} // namespace tenon::test
