#pragma once
#include <tenon/Tenon.h>

#include <algorithm>
using namespace tenon;

/// Sends out a brood once the player comes near. When the last of them is gone, so is the nest.
class Nest : public MonoBehaviour
{
public:
    static void Reflect(TypeBuilder<Nest>& type)
    {
        type.Field("foe", &Nest::_foe);
        type.Field("count", &Nest::_count).Range(0, 50).Tooltip("How many have yet to come");
        type.Field("interval", &Nest::_interval).Range(0, 60);
        type.Field("radius", &Nest::_radius).Tooltip("Of the circle on which they appear");
        type.Field("burst", &Nest::_burst);
        type.Field("reward", &Nest::_reward).Tooltip("Optional: is activated in the end");
        type.State("isAwake", &Nest::_isAwake);
        type.State("brood", &Nest::_brood);
    }

    void Start() override { StartCoroutine(Breed()); }
    void OnReload() override { StartCoroutine(Breed()); }

    void OnTriggerEnter(Collider* other) override { _isAwake |= other->GetGameObject()->CompareTag("Player"); }

private:
    Coroutine Breed()
    {
        co_await WaitUntil([this] { return _isAwake; });
        while (_count > 0)
        {
            Hatch();
            co_await WaitForSeconds(_interval);
        }
        // A Ref is false once its object has been destroyed.
        co_await WaitUntil([this] { return std::ranges::count(_brood, nullptr) == std::ssize(_brood); });
        if (_reward)
            _reward->SetActive(true);
        Destroy(GetGameObject());
    }

    void Hatch()
    {
        const Vec3 way = Quat::Euler(0, 137 * static_cast<float>(--_count), 0) * Vec3::Forward;
        const Vec3 place = GetTransform()->GetPosition() + way * _radius + Vec3::Up * 1.5f;
        _brood.emplace_back(Instantiate(_foe, place));
        Destroy(Instantiate(_burst, place), 2);
    }

    AssetRef<Prefab> _foe;
    int _count = 3;
    float _interval = 1.2f;
    float _radius = 3;
    AssetRef<Prefab> _burst;
    Ref<GameObject> _reward;

    bool _isAwake = false;
    std::vector<Ref<GameObject>> _brood;
};

REGISTER_SCRIPT(Nest, "Nest");
