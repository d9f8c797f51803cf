#pragma once
#include <tenon/Tenon.h>
using namespace tenon;

/// Goes round an ellipse. There is nothing special about it but `Parallel`, which shares the stars among the cores.
class Star : public MonoBehaviour
{
public:
    static void Reflect(TypeBuilder<Star>& type)
    {
        type.Parallel();
        type.Field("longAxis", &Star::_longAxis);
        type.Field("shortAxis", &Star::_shortAxis);
        type.Field("rate", &Star::_rate).Tooltip("Radians a second");
        type.Field("angle", &Star::_angle);
    }

    void SetOrbit(const Vec3& longAxis, const Vec3& shortAxis, float rate)
    {
        _longAxis = longAxis;
        _shortAxis = shortAxis;
        _rate = rate;
        _angle = Random::Range(0.0f, 2 * Mathf::Pi);
    }

    void Update() override
    {
        _angle = Mathf::Repeat(_angle + _rate * Time::DeltaTime(), 2 * Mathf::Pi);
        GetTransform()->SetLocalPosition(_longAxis * std::cos(_angle) + _shortAxis * std::sin(_angle));
    }

private:
    Vec3 _longAxis = Vec3::Right;
    Vec3 _shortAxis = Vec3::Forward;
    float _rate = 1;
    float _angle = 0;
};

REGISTER_SCRIPT(Star, "Star");
