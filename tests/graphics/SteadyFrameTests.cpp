#include "CountAllocations.h"
#include "FrameBuilder.h"
#include "SceneTest.h"

namespace tenon::test
{
namespace
{

using SteadyFrame = SceneTest;

struct Mover : MonoBehaviour
{
    void FixedUpdate() override { GetTransform()->Rotate({0, 1, 0}); }
    void Update() override { GetTransform()->SetPosition(GetTransform()->GetPosition() + Random::InsideUnitSphere()); }
    void LateUpdate() override { GetComponent<MeshRenderer>()->SetEnabled(!Input::GetKey(KeyCode::Space)); }
};

struct ParallelMover : MonoBehaviour
{
    static void Reflect(TypeBuilder<ParallelMover>& type) { type.Parallel(); }
    void Update() override { GetTransform()->Translate(Random::OnUnitSphere()); }
};

/// Lives for one frame, and leaves another in its place.
struct Mayfly : MonoBehaviour
{
    void Start() override { GetGameObject()->SetTag("Insect"); }
    void Update() override { Destroy(GetGameObject()); }
    void OnDestroy() override { GameObject::Create("mayfly")->AddComponent<Mayfly>(); }
};

} // namespace

TEST_F(SteadyFrame, AllocatesNothing)
{
    Create("eye")->AddComponent<Camera>();
    Create("sun")->AddComponent<Light>();
    Create("lamp")->AddComponent<Light>()->SetLightType(LightType::Point);
    Create("land")->AddComponent<Terrain>();
    Create("grass")->AddComponent<Billboard>()->SetScatter({.count = 5000});
    Create("sign")->AddComponent<Billboard>();
    Create("smoke")->AddComponent<ParticleSystem>()->SetSettings({.rate = 500, .prewarm = true, .maxParticles = 300});
    auto* mirror = Create("mirror")->AddComponent<MeshRenderer>();
    mirror->SetMesh("Sphere");
    mirror->SetUseEnvironmentMap(true);
    mirror->SetColor({1, 1, 1, 0.5f});
    for (int i = 0; i < 10'000; ++i)
    {
        GameObject* parent = Create("parent")->AddComponent<ParallelMover>()->GetGameObject();
        GameObject* child = Create("child", parent)->AddComponent<Mover>()->GetGameObject();
        child->AddComponent<MeshRenderer>()->SetMesh("Cube");
        child->AddComponent<ParallelMover>();
        child->SetCheckFrustum(false);
    }
    for (int i = 0; i < 100; ++i)
        Create("mayfly")->AddComponent<Mayfly>();

    FrameBuilder builder;
    const auto countOver = [&](int frames)
    {
        const std::size_t before = CountAllocationsOnAllThreads();
        for (int frame = 0; frame < frames; ++frame)
        {
            Input::Inject(MouseMoveEvent{});
            world->Tick(0.02);
            Debug::DrawSphere({}, 1);
            builder.Build(*world);
        }
        return CountAllocationsOnAllThreads() - before;
    };
    for (const int threads : {1, 2})
    {
        world->SetThreadCount(threads);
        EXPECT_GT(countOver(5), 0U);
        EXPECT_EQ(countOver(10), 0U) << threads << " threads";
    }
}

} // namespace tenon::test
