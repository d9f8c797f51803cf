#pragma once

#include "SceneTest.h"

namespace tenon::test
{

/// Has Wheel.prefab (Tyre > Hub), and Car.prefab (Body > Seat, and a wheel named Front).
struct PrefabTest : SceneTest
{
    PrefabTest()
    {
        WriteWheel();
        WritePrefab("Car", R"(
            <GameObject id="00000000000000c1" name="Body" tag="Vehicle"><Transform scaleX="2"/>
                <Script type="Probe" value="4" friendObject="Seat" friendProbe="Front/Probe"/></GameObject>
            <GameObject id="00000000000000c2" name="Seat" parent="Body" active="false"><Light enabled="false"/></GameObject>
            <GameObject id="00000000000000c3" name="Front" parent="Body" prefab="Wheel.prefab"><Transform posZ="1"/></GameObject>)");
    }

    void WritePrefab(const std::string& name, const std::string& objects) const
    {
        folder.Write(name + ".prefab", R"(<Prefab version="1">)" + objects + "</Prefab>");
    }

    void WriteWheel(int value = 1, const char* mesh = "Cube") const
    {
        WritePrefab("Wheel", fmt::format(R"(
            <GameObject id="00000000000000a1" name="Tyre"><MeshRenderer mesh="{}"/>
                <Script type="Probe" value="{}" friendObject="Hub"/></GameObject>
            <GameObject id="00000000000000a2" name="Hub" parent="Tyre"/>)",
                                         mesh, value));
    }

    /// Active or not.
    static GameObject* At(const std::string& path)
    {
        const std::size_t slash = path.find('/');
        Transform* root = GameObject::Find(path.substr(0, slash))->GetTransform();
        const Transform* found = slash != std::string::npos ? root->Find(path.substr(slash + 1)) : root;
        return found != nullptr ? found->GetGameObject() : nullptr;
    }

    static Probe* ProbeAt(const std::string& path) { return At(path)->GetComponent<Probe>(); }

    /// Opens the text of a scene.
    bool Reopen(const std::string& text) const
    {
        return world->OpenScene(folder.Write("scenes/main.xml", text).string());
    }

    static constexpr const char* TwoCars =
        R"(<GameObject name="A" prefab="Car.prefab"><Transform posX="5"/></GameObject>
        <GameObject name="B" prefab="Car.prefab"/>)";
};

} // namespace tenon::test
