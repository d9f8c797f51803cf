#pragma once
#include <tenon/Tenon.h>
using namespace tenon;

/// A row of spheres from polished to matt, each with a material made at run time.
class Swatches : public MonoBehaviour
{
public:
    static void Reflect(TypeBuilder<Swatches>& type)
    {
        type.Field("color", &Swatches::_color);
        type.Field("metallic", &Swatches::_metallic).Range(0, 1);
    }

    void Start() override
    {
        for (const float roughness : {0.05f, 0.25f, 0.45f, 0.65f, 0.85f})
        {
            const AssetRef<Material> material = Material::Create();
            material->SetBaseColor(_color);
            material->SetMetallic(_metallic);
            material->SetRoughness(roughness);

            auto* ball = GameObject::Create("Swatch")->AddComponent<MeshRenderer>();
            ball->SetMesh("Sphere");
            ball->SetMaterial(material);
            ball->GetTransform()->SetParent(GetTransform(), false);
            ball->GetTransform()->SetLocalPosition({(roughness - 0.45f) * 6, 0, 0});
        }
    }

private:
    Color _color;
    float _metallic = 0;
};

REGISTER_SCRIPT(Swatches, "Swatches");
