#pragma once
#include <tenon/Tenon.h>
using namespace tenon;

/// A hall of columns, with coloured lights drifting between them.
class Lanterns : public MonoBehaviour
{
public:
    static void Reflect(TypeBuilder<Lanterns>& type)
    {
        type.Field("lantern", &Lanterns::_lantern);
        type.Field("column", &Lanterns::_column);
        type.Field("count", &Lanterns::_count).Range(0, 10000);
    }

    void Start() override
    {
        for (int row = 0; row < 8; ++row)
            for (const float x : {-15.0f, -9.0f, -3.5f, 3.5f, 9.0f, 15.0f})
                Instantiate(_column, Vec3{x, 1.5f, static_cast<float>(row) * 6})->SetActive(true);

        constexpr std::array Colors{Color{1, 0.55f, 0.2f}, Color{1, 0.3f, 0.45f}, Color{0.25f, 0.7f, 1},
                                    Color{0.45f, 1, 0.6f}, Color{1, 0.8f, 0.4f}};
        for (int made = 0; made < _count; ++made)
        {
            const Vec3 home{Random::Range(-18.0f, 18.0f), Random::Range(0.4f, 1.1f), Random::Range(-2.0f, 46.0f)};
            GameObject* lantern = Instantiate(_lantern, home);
            const Color color = Colors[_lanterns.size() % Colors.size()];
            lantern->GetLight()->SetColor(color);
            lantern->GetComponent<Billboard>()->SetColor(color);
            lantern->SetActive(true);
            _lanterns.push_back({lantern->GetTransform(), home});
        }
    }

    void Update() override
    {
        for (const auto& [transform, home] : _lanterns)
        {
            const float phase = static_cast<float>(Time::ElapsedTime()) * 0.6f + home.x * 7;
            transform->SetPosition(home + Vec3{std::sin(phase), std::sin(phase * 1.7f) * 0.15f, std::cos(phase)});
        }
    }

private:
    struct Lantern
    {
        Ref<Transform> transform;
        Vec3 home;
    };

    Ref<GameObject> _lantern;
    Ref<GameObject> _column;
    int _count = 254;
    std::vector<Lantern> _lanterns;
};

REGISTER_SCRIPT(Lanterns, "Lanterns");
