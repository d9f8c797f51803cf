#pragma once
#include <tenon/Tenon.h>
using namespace tenon;

/// Makes its light waver like a flame's.
class Flicker : public MonoBehaviour
{
public:
    static void Reflect(TypeBuilder<Flicker>& type)
    {
        type.Require<Light>();
        type.Field("intensity", &Flicker::_intensity).Range(0, 100).Tooltip("On average");
    }

    void Update() override
    {
        const auto time = static_cast<float>(Time::ElapsedTime());
        GetComponent<Light>()->SetIntensity(_intensity *
                                            (1 + 0.1f * std::sin(11 * time) + 0.08f * std::sin(17 * time)));
    }

private:
    float _intensity = 3;
};

REGISTER_SCRIPT(Flicker, "Flicker");
