#pragma once

#include "FrameBuilder.h"
#include "NearVector.h"
#include "ScreenState.h"

#include <tenon/Tenon.h>

namespace tenon::test
{

template <class T>
T* Add(const Vec3& position = {}, const Vec3& eulerAngles = {})
{
    auto* component = GameObject::Create("thing")->AddComponent<T>();
    component->GetTransform()->SetPosition(position);
    component->GetTransform()->SetEulerAngles(eulerAngles);
    return component;
}

inline MeshRenderer* Place(const AssetRef<Mesh>& mesh, const Vec3& position = {0, 0, 10}, const Color& color = {})
{
    auto* renderer = Add<MeshRenderer>(position);
    renderer->SetMesh(mesh);
    renderer->SetColor(color);
    return renderer;
}

inline void SetScreenSize(int width, int height)
{
    auto& screen = detail::WorldState::Current().GetSystem<detail::ScreenState>();
    screen.width = width;
    screen.height = height;
}

} // namespace tenon::test
