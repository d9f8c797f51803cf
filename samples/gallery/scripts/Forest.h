#pragma once
#include <tenon/Tenon.h>
using namespace tenon;

/// Plants static trees on the gentle slopes of its Terrain, between two heights.
class Forest : public MonoBehaviour
{
public:
    static void Reflect(TypeBuilder<Forest>& type)
    {
        type.Require<Terrain>();
        type.Field("tree", &Forest::_tree);
        type.Field("tries", &Forest::_tries).Range(0, 100000);
        type.Field("lowest", &Forest::_lowest);
        type.Field("highest", &Forest::_highest);
    }

    void Start() override
    {
        const Terrain* ground = GetComponent<Terrain>();
        const Bounds land = ground->GetBounds();
        const Vec3 clearing = Camera::GetMain()->GetTransform()->GetPosition();
        for (int left = _tries; left > 0; --left)
        {
            Vec3 place{Random::Range(land.min.x, land.max.x), 0, Random::Range(land.min.z, land.max.z)};
            place.y = ground->GetHeightAt(place);
            if (place.y > _lowest && place.y < _highest && ground->GetNormalAt(place).y > 0.88f &&
                Vec3::Distance(place, clearing) > 14)
                Plant(place);
        }
    }

private:
    void Plant(const Vec3& place) const
    {
        GameObject* tree = GameObject::Create("Tree");
        tree->SetStatic(true);
        tree->GetTransform()->SetPosition(place);
        tree->GetTransform()->SetEulerAngles({0, Random::Range(0.0f, 360.0f), 0});
        tree->GetTransform()->SetLocalScale(Vec3::One * Random::Range(0.9f, 1.7f));
        auto* renderer = tree->AddComponent<MeshRenderer>();
        renderer->SetModel(_tree);
        renderer->SetColor({Random::Range(0.8f, 1.0f), Random::Range(0.85f, 1.0f), Random::Range(0.7f, 1.0f)});
    }

    AssetRef<Model> _tree;
    int _tries = 1000;
    float _lowest = 0;
    float _highest = 100;
};

REGISTER_SCRIPT(Forest, "Forest");
