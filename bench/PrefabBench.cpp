#include "Benchmarks.h"
#include "Files.h"
#include "Ids.h"
#include "Measure.h"

#include <tenon/Tenon.h>

#include <algorithm>

namespace tenon::bench
{
namespace
{

class Enemy : public MonoBehaviour
{
public:
    static void Reflect(TypeBuilder<Enemy>& type)
    {
        type.Field("speed", &Enemy::speed);
        type.Field("health", &Enemy::health);
        type.Field("muzzle", &Enemy::muzzle);
    }

    float speed = 1;
    int health = 1;
    Ref<Transform> muzzle;
};

constexpr const char* EnemyPrefab = R"(<Prefab version="1">
    <GameObject name="Enemy" tag="Foe"><Script type="Enemy" speed="3" health="20" muzzle="Muzzle"/></GameObject>
    <GameObject name="Body" parent="Enemy">
        <Transform posY="1"/><MeshRenderer mesh="Capsule" colorG="0" colorB="0"/>
    </GameObject>
    <GameObject name="Gun" parent="Body"><Transform posX="0.5"/><MeshRenderer mesh="Cube"/></GameObject>
    <GameObject name="Muzzle" parent="Gun"><Transform posZ="1"/><Light lightType="Point" range="2"/></GameObject>
</Prefab>)";

GameObject* CreateChild(const char* name, const GameObject* parent, const Vec3& position)
{
    GameObject* object = GameObject::Create(name);
    object->GetTransform()->SetParent(parent->GetTransform(), false);
    object->GetTransform()->SetLocalPosition(position);
    return object;
}

GameObject* BuildByHand()
{
    static const AssetRef<Mesh> capsule = "Capsule";
    static const AssetRef<Mesh> cube = "Cube";
    GameObject* root = GameObject::Create("Enemy");
    root->SetTag("Foe");
    GameObject* body = CreateChild("Body", root, {0, 1, 0});
    auto* renderer = body->AddComponent<MeshRenderer>();
    renderer->SetMesh(capsule);
    renderer->SetColor(Color::Red);
    GameObject* gun = CreateChild("Gun", body, {0.5f, 0, 0});
    gun->AddComponent<MeshRenderer>()->SetMesh(cube);
    auto* light = CreateChild("Muzzle", gun, {0, 0, 1})->AddComponent<Light>();
    light->SetLightType(LightType::Point);
    light->SetRange(2);
    auto* enemy = root->AddComponent<Enemy>();
    enemy->speed = 3;
    enemy->health = 20;
    enemy->muzzle = light->GetTransform();
    return root;
}

REGISTER_SCRIPT(Enemy, "Enemy");

} // namespace

void RunPrefabBench()
{
    constexpr std::size_t Count = 2000;
    const std::filesystem::path file = std::filesystem::temp_directory_path() / (ToString(RandomId()) + ".prefab");
    WriteFileAtomically(file, EnemyPrefab);
    World world;
    const AssetRef<Prefab> prefab = file.string();
    const GameObject* first = Instantiate(prefab);
    remove(file);

    const std::array<std::function<GameObject*()>, 3> makers{[&] { return Instantiate(prefab); }, &BuildByHand,
                                                             [&] { return Instantiate(first); }};
    std::array<std::vector<double>, 3> samples;
    std::vector<GameObject*> made(Count);
    for (int round = 0; round < 61; ++round)
        for (std::size_t way = 0; way < makers.size(); ++way)
        {
            samples[way].push_back(TimeInNanoseconds([&] { std::ranges::generate(made, makers[way]); }) / Count);
            for (GameObject* object : made)
                Destroy(object);
            world.Tick(0);
        }

    fmt::print("Making 4 objects with 4 components, in median nanoseconds. The goal is 2 times building by hand.\n\n");
    const std::array names{"Instantiate a prefab", "build by hand", "Instantiate an object"};
    for (std::size_t way = 0; way < makers.size(); ++way)
        fmt::print("{:<24}{:>8.0f}{:>8.2f}\n", names[way], Median(samples[way]),
                   Median(samples[way]) / Median(samples[1]));
}

} // namespace tenon::bench
