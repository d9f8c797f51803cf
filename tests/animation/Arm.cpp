#include "Arm.h"

#include "GltfFile.h"

#include <tenon/graphics/MeshRenderer.h>

namespace tenon::test
{

GltfFile MakeArm()
{
    GltfFile file;
    file.json["scenes"][0]["nodes"] = {0, 1};
    file.json["nodes"] = Json::parse(R"([{"name": "Skin", "mesh": 0, "skin": 0}, {"name": "Root", "children": [2]},
        {"name": "Hand", "translation": [0, 1, 0], "children": [3]},
        {"name": "Badge", "mesh": 1, "translation": [-0.5, 0, 0], "scale": [0.2, 0.2, 0.2]}])");
    file.Material()["doubleSided"] = true;
    file.Material()["pbrMetallicRoughness"]["metallicFactor"] = 0;
    const float w = 0.25f;
    file.Attributes() = {
        {"POSITION", file.AddFloats("VEC3", {-w, 0, 0, w, 0, 0, -w, 1, 0, w, 1, 0, -w, 2, 0, w, 2, 0})}};
    const std::array<char, 12> corners{0, 1, 2, 2, 1, 3, 2, 3, 4, 4, 3, 5};
    file.json["meshes"][0]["primitives"][0]["indices"] =
        file.AddAccessor("SCALAR", 5121, 12, {corners.data(), corners.size()});
    file.json["meshes"][1] = Json(file.json["meshes"][0]);

    std::string joints;
    std::vector<float> weights;
    for (const float share : {0.0f, 0.0f, 0.5f, 0.5f, 1.0f, 1.0f})
    {
        joints.append("\0\1\0\0", 4);
        weights.insert(weights.end(), {1 - share, share, 0, 0});
    }
    file.Attributes()["JOINTS_0"] = file.AddAccessor("VEC4", 5121, 6, joints);
    file.Attributes()["WEIGHTS_0"] = file.AddFloats("VEC4", weights);
    const std::vector<float> bound{1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0,  0, 1,
                                   1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, -1, 0, 1};
    file.json["skins"][0] = {{"joints", {1, 2}}, {"inverseBindMatrices", file.AddFloats("MAT4", bound)}};

    file.AddTrack("Slide", 1, "translation", {0, 1}, {0, 0, 0, -1, 0, 0});
    file.AddTrack("Rise", 1, "translation", {0, 2}, {0, 0, 0, 0, 2, 0});
    file.AddTrack("Left", 1, "translation", {1}, {1, 0, 0});
    file.AddTrack("Right", 1, "translation", {1}, {-1, 0, 0});
    file.AddTrack("Far", 1, "translation", {1}, {0, 0, 4});
    file.AddTrack("Bend", 2, "rotation", {0, 1}, {0, 0, 0, 1, 0, 0, std::sqrt(0.5f), std::sqrt(0.5f)});
    return file;
}

void WriteArm(const TempFolder& folder)
{
    MakeArm().Write(folder, "arm.glb");
}

Animator* CreateArm(const std::string& clip, const std::string& model)
{
    GameObject* object = GameObject::Create("Arm");
    auto* animator = object->AddComponent<Animator>();
    animator->SetClip(clip);
    object->AddComponent<MeshRenderer>()->SetModel(model);
    return animator;
}

} // namespace tenon::test
