#pragma once

#include "SceneTest.h"

namespace tenon::test
{

inline constexpr float StepSeconds = 0.02f;
inline constexpr float Gravity = 9.81f;
inline constexpr float NaN = std::numeric_limits<float>::quiet_NaN();

/// Notes each physics hook as "object.Hook(other)", and then does what the test gave it to do there.
/// Its hooks are private, as Unity's usually are.
class Listener : public MonoBehaviour
{
public:
    static inline std::vector<std::string> events;
    static inline std::map<std::string, std::function<void()>> actions;

    /// Of the last OnCollisionEnter and OnCollisionStay.
    Collision entered;
    Collision stayed;
    std::vector<ContactPoint> points;

private:
    void OnCollisionEnter(const Collision& collision) override;
    void OnCollisionStay(const Collision& collision) override;
    void OnCollisionExit(const Collision& collision) override { Note("CollisionExit", collision.collider); }
    void OnTriggerEnter(Collider* other) override { Note("TriggerEnter", other); }
    void OnTriggerStay(Collider* other) override { Note("TriggerStay", other); }
    void OnTriggerExit(Collider* other) override { Note("TriggerExit", other); }
    void OnControllerColliderHit(const ControllerColliderHit& hit) override { Note("Hit", hit.collider); }

    void Note(const std::string& hook, const Collider* other);
};

class PhysicsTest : public SceneTest
{
public:
    explicit PhysicsTest(EngineMode mode = EngineMode::Play);
    ~PhysicsTest() override;

    template <class T>
    static T* Make(std::string_view name, const Vec3& position = {}, GameObject* parent = nullptr)
    {
        GameObject* object = Create(name, parent);
        object->GetTransform()->SetLocalPosition(position);
        return object->AddComponent<T>();
    }

    template <class Shape = SphereCollider>
    static Rigidbody* MakeBody(std::string_view name, const Vec3& position)
    {
        return Make<Shape>(name, position)->GetGameObject()->template AddComponent<Rigidbody>();
    }

    static BoxCollider* MakeBox(std::string_view name, const Vec3& position, const Vec3& size);
    /// Its top is at 0.
    static BoxCollider* MakeFloor() { return MakeBox("Floor", {0, -0.5f, 0}, {200, 1, 200}); }
    static BoxCollider* MakeTrigger(std::string_view name, const Vec3& position, const Vec3& size);
    static Listener* Listen(const Component* component) { return component->GetGameObject()->AddComponent<Listener>(); }
    static Vec3 PositionOf(const Component* component) { return component->GetTransform()->GetPosition(); }
    /// The events since the last call, with spaces between.
    static std::string TakeEvents(bool withStays = false);

    /// One frame for each fixed step.
    void Step(int count = 1) const;
};

} // namespace tenon::test
