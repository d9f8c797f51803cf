#pragma once

#include <tenon/ObjectModel.h>

class Walker : public tenon::MonoBehaviour
{
public:
    static void Reflect(tenon::TypeBuilder<Walker>& type) { type.Field("speed", &Walker::_speed); }

    void Update() override { GetTransform()->Translate({_speed * tenon::Time::DeltaTime(), 0, 0}); }

private:
    float _speed = 3;
};

REGISTER_SCRIPT(Walker, "Walker");
