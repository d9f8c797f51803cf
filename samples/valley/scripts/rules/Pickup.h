#pragma once
#include "rules/Score.h"

#include <tenon/Tenon.h>
using namespace tenon;

/// Goes when the player touches its trigger.
class Pickup : public MonoBehaviour
{
public:
    static void Reflect(TypeBuilder<Pickup>& type)
    {
        type.Field("points", &Pickup::_points);
        type.Field("burst", &Pickup::_burst).Tooltip("The sparks and the sound that it leaves");
        type.Field("onTaken", &Pickup::_onTaken);
    }

    void OnTriggerEnter(Collider* other) override
    {
        if (!other->GetGameObject()->CompareTag("Player"))
            return;
        Score::Get()->Add(_points);
        Destroy(Instantiate(_burst, GetTransform()->GetPosition()), 2);
        Destroy(GetGameObject());
        _onTaken.Invoke();
    }

private:
    int _points = 10;
    AssetRef<Prefab> _burst;
    Event _onTaken;
};

REGISTER_SCRIPT(Pickup, "Pickup");
