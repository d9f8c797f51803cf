#pragma once
#include "Ease.h"
#include "actors/Health.h"
#include "rules/Score.h"

#include <tenon/Tenon.h>
using namespace tenon;

/// Hops after the player, and hurts what its trigger touches.
class Gloom : public MonoBehaviour
{
public:
    static void Reflect(TypeBuilder<Gloom>& type)
    {
        type.Require<Rigidbody>();
        type.Require<AudioSource>();
        type.Field("speed", &Gloom::_speed).Range(0, 20).Tooltip("Metres a second, during a hop");
        type.Field("sight", &Gloom::_sight).Tooltip("It waits while the player is further away than this");
        type.Field("points", &Gloom::_points);
        type.Field("figure", &Gloom::_figure).Tooltip("The child that turns and stretches");
        type.Field("burst", &Gloom::_burst);
        type.State("prey", &Gloom::_prey);
    }

    void Start() override
    {
        _prey = GameObject::FindWithTag("Player")->GetTransform();
        StartCoroutine(Chase());
    }

    void OnReload() override { StartCoroutine(Chase()); }

    void Update() override
    {
        const float stretch = 0.9f + 0.05f * std::abs(GetComponent<Rigidbody>()->GetVelocity().y);
        _figure->SetLocalScale(Vec3::Lerp(_figure->GetLocalScale(), {1 / stretch, stretch, 1 / stretch}, Ease(0.03f)));
        _figure->SetRotation(Quat::Slerp(_figure->GetRotation(), Quat::LookRotation(GetWayToPrey()), Ease(0.1f)));
    }

    void OnTriggerStay(Collider* other) override
    {
        if (auto* health = other->GetComponent<Health>())
        {
            health->Hurt();
            GetComponent<Rigidbody>()->SetVelocity(Vec3::Up * 4 - GetWayToPrey().Normalized() * 6);
        }
    }

    void Pop()
    {
        Score::Get()->Add(_points);
        Destroy(Instantiate(_burst, GetTransform()->GetPosition()), 2);
        Destroy(GetGameObject());
    }

private:
    Vec3 GetWayToPrey() const { return (_prey->GetPosition() - GetTransform()->GetPosition()) * Vec3{1, 0, 1}; }

    Coroutine Chase()
    {
        while (true)
        {
            co_await WaitForSeconds(Random::Range(0.8f, 1.1f));
            co_await WaitUntil([this] { return GetWayToPrey().Length() < _sight; });
            GetComponent<Rigidbody>()->SetVelocity(GetWayToPrey().Normalized() * _speed + Vec3::Up * 6);
            GetComponent<AudioSource>()->Play();
        }
    }

    float _speed = 4.5f;
    float _sight = 22;
    int _points = 25;
    Ref<Transform> _figure;
    AssetRef<Prefab> _burst;

    Ref<Transform> _prey;
};

REGISTER_SCRIPT(Gloom, "Gloom");
