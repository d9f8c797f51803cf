#pragma once
#include "rules/Quest.h"

#include <tenon/Tenon.h>
using namespace tenon;

/// Lowers its light from where it begins to the horizon, as the quest's daylight runs out.
class Sunset : public MonoBehaviour
{
public:
    static void Reflect(TypeBuilder<Sunset>& type)
    {
        type.Field("quest", &Sunset::_quest);
        type.State("start", &Sunset::_start);
    }

    void Awake() override { _start = GetTransform()->GetEulerAngles(); }
    void Update() override { GetTransform()->SetEulerAngles({_start.x * _quest->GetDaylight(), _start.y, 0}); }

private:
    Ref<Quest> _quest;

    Vec3 _start;
};

REGISTER_SCRIPT(Sunset, "Sunset");
