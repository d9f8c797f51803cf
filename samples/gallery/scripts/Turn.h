#pragma once
#include <tenon/Tenon.h>
using namespace tenon;

/// Turns its object about the vertical.
class Turn : public MonoBehaviour
{
public:
    static void Reflect(TypeBuilder<Turn>& type) { type.Field("rate", &Turn::_rate).Tooltip("Degrees a second"); }

    void Update() override { GetTransform()->Rotate({0, _rate * Time::DeltaTime(), 0}); }

private:
    float _rate = 30;
};

REGISTER_SCRIPT(Turn, "Turn");
