#pragma once
#include <tenon/Tenon.h>
using namespace tenon;

/// Strews prefabs over a terrain, in the editor too. A seed gives the same wood in every scene.
class Scatter : public MonoBehaviour
{
public:
    static void Reflect(TypeBuilder<Scatter>& type)
    {
        type.RunInEditMode();
        type.Field("ground", &Scatter::_ground);
        type.Field("densityMap", &Scatter::_densityMap).Tooltip("Over the ground; its red is the share that is kept");
        type.Field("tries", &Scatter::_tries).Range(0, 100000);
        type.Field("seed", &Scatter::_seed);
        type.Field("smallest", &Scatter::_smallest);
        type.Field("largest", &Scatter::_largest);
        type.Field("prefabs", &Scatter::_prefabs);
    }

    void Awake() override
    {
        if (_prefabs.empty())
            return;
        Random::SetSeed(_seed);
        const Bounds land = _ground->GetBounds();
        for (int left = _tries; left > 0; --left)
        {
            const int x = Random::Range(0, _densityMap->GetWidth());
            const int y = Random::Range(0, _densityMap->GetHeight());
            if (Random::Value() >= _densityMap->GetPixel(x, y).r)
                continue;
            const float east = static_cast<float>(x) / static_cast<float>(_densityMap->GetWidth());
            const float south = static_cast<float>(y) / static_cast<float>(_densityMap->GetHeight());
            Plant({Mathf::Lerp(land.min.x, land.max.x, east), 0, Mathf::Lerp(land.max.z, land.min.z, south)});
        }
    }

private:
    void Plant(Vec3 place) const
    {
        place.y = _ground->GetHeightAt(place);
        const auto kind = static_cast<std::size_t>(Random::Range(0, static_cast<int>(_prefabs.size())));
        const Quat turn = Quat::Euler(0, Random::Range(0.0f, 360.0f), 0);
        const GameObject* plant = Instantiate(_prefabs[kind], place, turn, GetTransform());
        plant->GetTransform()->SetLocalScale(Vec3::One * Random::Range(_smallest, _largest));
    }

    Ref<Terrain> _ground;
    AssetRef<Texture> _densityMap;
    int _tries = 1000;
    std::uint32_t _seed = 1;
    float _smallest = 0.8f;
    float _largest = 1.3f;
    std::vector<AssetRef<Prefab>> _prefabs;
};

REGISTER_SCRIPT(Scatter, "Scatter");
