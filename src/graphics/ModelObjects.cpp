#include "AssetAccess.h"

#include <tenon/graphics/MeshRenderer.h>

#include <filesystem>

namespace tenon
{
namespace
{

GameObject* CreateChild(std::string_view name, Transform* parent)
{
    GameObject* object = GameObject::Create(name);
    if (object != nullptr && parent != nullptr)
        object->GetTransform()->SetParent(parent, false);
    return object;
}

} // namespace

GameObject* InstantiateModel(const AssetRef<Model>& model, Transform* parent)
{
    GameObject* root = model ? CreateChild(std::filesystem::path(model.GetPath()).stem().string(), parent) : nullptr;
    if (root == nullptr)
        return nullptr;
    const Model& source = *detail::UseAsset(model, *root->GetTransform());
    if (source.IsPlaceholder())
    {
        root->AddComponent<MeshRenderer>()->SetModel(model);
        return root;
    }

    const ModelData& data = detail::AssetAccess::DataOf(source);
    std::vector<Transform*> nodes;
    for (const ModelData::Node& node : data.nodes)
    {
        Transform* above = node.parent >= 0 ? nodes[static_cast<std::size_t>(node.parent)] : root->GetTransform();
        Transform* transform = nodes.emplace_back(CreateChild(node.name, above)->GetTransform());
        transform->SetLocalPosition(node.position);
        transform->SetLocalRotation(node.rotation);
        transform->SetLocalScale(node.scale);
    }
    for (const ModelData::Part& part : data.parts)
    {
        GameObject* holder = nodes[part.node]->GetGameObject();
        if (holder->GetMeshRenderer() != nullptr)
            holder = CreateChild(holder->GetName(), nodes[part.node]);
        auto* renderer = holder->AddComponent<MeshRenderer>();
        renderer->SetMesh(source.GetMesh(part.mesh));
        renderer->SetMaterial(source.GetMaterial(part.material));
    }
    return root;
}

} // namespace tenon
