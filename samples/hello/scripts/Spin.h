#pragma once
#include <tenon/Tenon.h>
using namespace tenon;

/// Turns its object, and so its children, at a steady rate.
class Spin : public MonoBehaviour
{
public:
    static void Reflect(TypeBuilder<Spin>& type) { type.Field("rate", &Spin::_rate).Tooltip("Degrees a second"); }

    void Update() override { GetTransform()->Rotate(_rate * Time::DeltaTime()); }

private:
    Vec3 _rate{0, 45, 0};
};

REGISTER_SCRIPT(Spin, "Spin");
