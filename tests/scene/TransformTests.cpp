#include "SceneTest.h"

#include <hwy/targets.h>

#include <random>

namespace tenon::test
{
namespace
{

struct Transforms : SceneTest
{
    static Transform* Make(std::string_view name, Transform* parent, const Vec3& position = {},
                           const Vec3& degrees = {}, const Vec3& scale = Vec3::One)
    {
        Transform* made = Create(name, parent != nullptr ? parent->GetGameObject() : nullptr)->GetTransform();
        made->SetLocalPosition(position);
        made->SetLocalEulerAngles(degrees);
        made->SetLocalScale(scale);
        return made;
    }

    static std::string ChildrenOf(const Transform* parent)
    {
        std::string names;
        for (int i = 0; i < parent->GetChildCount(); ++i)
            names += parent->GetChild(i)->GetName();
        return names;
    }

    static Matrix3x4 PlainWorldMatrix(const Transform* t)
    {
        const Matrix3x4 local = Matrix3x4::Compose(t->GetLocalPosition(), t->GetLocalRotation(), t->GetLocalScale());
        return t->GetParent() != nullptr ? PlainWorldMatrix(t->GetParent()) * local : local;
    }
};

} // namespace

TEST_F(Transforms, Rule29_SetParentKeepsTheWorldPoseOrOnRequestTheLocalOne)
{
    Transform* parent = Make("parent", nullptr, {1, 2, 3}, {10, 70, 30}, {2, 2, 2});
    Transform* child = Make("child", nullptr, {4, 0, 0}, {0, 20, 0}, {1, 2, 3});
    const Matrix3x4 before = child->GetWorldMatrix();
    EXPECT_TRUE(child->SetParent(parent));
    EXPECT_THAT(child->GetWorldMatrix(), IsNear(before));
    EXPECT_THAT(child->GetLocalScale(), IsNear({0.5f, 1, 1.5f}));
    EXPECT_THAT(child->GetLossyScale(), IsNear({1, 2, 3}));
    const Vec3 local = child->GetLocalPosition();
    child->SetParent(nullptr, false);
    EXPECT_EQ(child->GetPosition(), local);
}

TEST_F(Transforms, Rule29_ACycleIsRefusedAndNothingChanges)
{
    Transform* top = Make("top", nullptr, {1, 0, 0});
    Transform* leaf = Make("leaf", Make("middle", top, {0, 1, 0}));
    EXPECT_FALSE(top->SetParent(leaf));
    EXPECT_FALSE(leaf->SetParent(leaf));
    EXPECT_THAT(log.Take(), HasSubstr("cannot make 'top' a child of 'leaf': it would be its own ancestor"));
    EXPECT_EQ(leaf->GetRoot(), top);
    EXPECT_EQ(leaf->GetPosition(), Vec3(1, 1, 0));
}

TEST_F(Transforms, Fault2_AMirrorStaysOnItsAxis)
{
    for (const Vec3& mirror : {Vec3{-1, 1, 1}, Vec3{1, -1, 1}, Vec3{-1, -1, -1}})
    {
        Transform* parent = Make("parent", nullptr, {}, {0, 140, 0}, mirror);
        Transform* child = Make("child", parent, {2, 0, 0}, {10, 20, 30});
        const Matrix3x4 before = child->GetWorldMatrix();
        const Vec3 look = child->GetLook();
        child->SetParent(nullptr);
        EXPECT_THAT(child->GetWorldMatrix(), IsNear(before));
        EXPECT_THAT(child->GetLocalScale(), IsNear(mirror));
        EXPECT_THAT(child->GetLook(), IsNear(look));
        child->SetParent(parent);
        EXPECT_THAT(child->GetWorldMatrix(), IsNear(before));
        EXPECT_THAT(child->GetLocalScale(), IsNear(Vec3::One));
        child->LookAt(child->GetPosition() + Vec3{3, 4, 0});
        EXPECT_THAT(child->GetLook(), IsNear({0.6f, 0.8f, 0}));
    }
}

TEST_F(Transforms, Rule30_WorldValuesAreCurrentWheneverRead)
{
    Transform* top = Make("top", nullptr);
    Transform* leaf = Make("leaf", Make("middle", top, {0, 0, 1}), {0, 0, 1});
    Tick();
    top->SetLocalEulerAngles({0, 90, 0});
    EXPECT_THAT(leaf->GetPosition(), IsNear({2, 0, 0}));
    top->SetLocalScale({3, 3, 3});
    EXPECT_THAT(leaf->GetPosition(), IsNear({6, 0, 0}));
    EXPECT_THAT(leaf->GetRight(), IsNear(Vec3::Back));
    EXPECT_THAT(leaf->TransformCoord(Vec3::Forward), IsNear({9, 0, 0}));
    EXPECT_THAT(leaf->InverseTransformCoord({9, 0, 0}), IsNear(Vec3::Forward));
    EXPECT_THAT(leaf->TransformNormal(Vec3::Forward), IsNear({3, 0, 0}));
    EXPECT_THAT(leaf->InverseTransformNormal({3, 0, 0}), IsNear(Vec3::Forward));
    leaf->SetPosition({1, 2, 3});
    leaf->SetRotation(Quat::Identity);
    leaf->Translate(Vec3::Up);
    EXPECT_THAT(leaf->GetWorldMatrix(), IsNear(Matrix3x4::Compose({1, 3, 3}, {}, {3, 3, 3})));
}

TEST_F(Transforms, ChildrenKeepTheirOrder)
{
    Transform* parent = Make("parent", nullptr);
    for (char name = 'a'; name <= 'z'; ++name)
        Make(std::string(1, name), parent);
    parent->Find("c")->SetSiblingIndex(-4);
    parent->Find("a")->SetSiblingIndex(99);
    parent->Find("z")->SetSiblingIndex(2);
    Destroy(parent->Find("d")->GetGameObject());
    EXPECT_EQ(parent->GetChildCount(), 26);
    Tick();
    EXPECT_EQ(ChildrenOf(parent), "cbzefghijklmnopqrstuvwxya");
    EXPECT_EQ(parent->Find("e")->GetSiblingIndex(), 3);
    EXPECT_EQ(parent->GetChildren().back(), parent->Find("a"));
    EXPECT_THAT([&] { parent->GetChild(25); }, ThrowsErrorWith("'parent' has no child 25"));
}

TEST_F(Transforms, TurningEveryFrameDoesNotDrift)
{
    Transform* top = Make("top", nullptr);
    for (int i = 0; i < 200'000; ++i)
        top->Rotate({0.3f, 0.7f, 0.1f});
    EXPECT_NEAR(top->GetWorldMatrix().Determinant(), 1, 1e-5);
}

TEST_F(Transforms, NothingRecursesOnAVeryDeepChain)
{
    Transform* top = Make("top", nullptr);
    Transform* leaf = top;
    for (int i = 0; i < 100'000; ++i)
        leaf = Make("link", leaf, Vec3::Up);
    top->SetPosition(Vec3::Right);
    EXPECT_EQ(leaf->GetPosition(), Vec3(1, 100'000, 0));
    Instantiate(top->GetGameObject())->SetActive(false);
    Destroy(top->GetGameObject());
    Tick();
    EXPECT_EQ(SceneManager::GetActiveScene()->GetGameObjects().size(), 100'001U);
}

TEST_F(Transforms, TheSimdPassGivesThePlainBitsOnEveryInstructionSetAndThreadCount)
{
    std::mt19937 random(7);
    const auto pick = [&](std::size_t count) { return random() % count; };
    const auto vector = [] { return Random::InsideUnitSphere() * 2; };
    // Parents lie before and after their children, on the same page and on others.
    std::vector<Transform*> nodes;
    for (int i = 0; i < 20'000; ++i)
        nodes.push_back(Make("node", nullptr, vector(), vector() * 90, vector()));
    for (std::size_t i = 0; i < nodes.size(); ++i)
        if (Transform* parent = nodes[i % 3 == 0 ? pick(nodes.size()) : i - i % 8];
            i % 5 != 0 && !parent->IsChildOf(nodes[i]))
            nodes[i]->SetParent(parent, false);

    for (const std::int64_t target : hwy::SupportedAndGeneratedTargets())
    {
        hwy::SetSupportedTargetsForTest(target);
        hwy::GetChosenTarget().Update(target);
        for (const auto& [threads, moved] : {std::pair{1, 20'000}, {4, 20'000}, {1, 30}})
        {
            world->SetThreadCount(threads);
            for (int i = 0; i < moved; ++i)
                nodes[pick(nodes.size())]->SetLocalPosition(vector());
            Tick();
            for (const Transform* node : nodes)
            {
                ASSERT_FALSE(detail::Node::Of(node).Is(detail::Stale));
                ASSERT_EQ(node->GetWorldMatrix(), PlainWorldMatrix(node)) << hwy::TargetName(target) << " " << threads;
            }
        }
    }
    hwy::SetSupportedTargetsForTest(0);
}

TEST_F(Transforms, AZeroScaleLosesOnlyWhatItFlattens)
{
    Transform* flat = Make("flat", nullptr, {10, 0, 0}, {0, 30, 0}, {2, 0, 1});
    Transform* child = Make("child", nullptr, {3, 0, 4}, {0, 90, 0});
    child->SetParent(flat);
    EXPECT_THAT(child->GetPosition(), IsNear({3, 0, 4}));
    EXPECT_THAT(child->GetLook(), IsNear(Vec3::Right));
    child->SetPosition({5, 0, 6});
    EXPECT_THAT(child->GetPosition(), IsNear({5, 0, 6}));

    Transform* point = Make("point", nullptr, {}, {0, 90, 0}, Vec3::Zero);
    point->SetParent(Make("turned", nullptr, {}, {0, 30, 0}));
    EXPECT_THAT(point->GetLook(), IsNear(Vec3::Right));
    EXPECT_EQ(point->GetLocalScale(), Vec3::Zero);
}

TEST_F(Transforms, ADestroyedChildCanBeTakenOutAtOnce)
{
    Transform* parent = Make("parent", nullptr);
    Transform* child = Make("child", parent);
    Destroy(child->GetGameObject());
    EXPECT_TRUE(child->SetParent(nullptr));
    EXPECT_EQ(parent->GetChildCount(), 0);
    EXPECT_FALSE(child->SetParent(parent));
    EXPECT_THAT(log.Take(), HasSubstr("it was destroyed"));
    Tick();
}

} // namespace tenon::test
