#pragma once
#include <tenon/Tenon.h>
using namespace tenon;

/// Marks, with debug lines, the ground under the mouse, another camera's aim, and one object's bounds.
class Pointer : public MonoBehaviour
{
public:
    static void Reflect(TypeBuilder<Pointer>& type)
    {
        type.Require<Camera>();
        type.Field("watcher", &Pointer::_watcher);
        type.Field("boxed", &Pointer::_boxed);
    }

    void LateUpdate() override
    {
        const Ray ray = GetComponent<Camera>()->ScreenPointToRay(Input::GetMousePosition());
        if (ray.direction.y < 0)
            Debug::DrawCircle(ray.GetPoint(-ray.origin.y / ray.direction.y), Vec3::Up, 0.4f, {Color::Red, 0, true});
        Debug::DrawArrow(_watcher->GetPosition(), _watcher->GetPosition() + _watcher->GetLook() * 2, Color::Blue);
        Debug::DrawSphere(_watcher->GetPosition(), 0.3f, Color::Blue);
        Debug::DrawBounds(_boxed->GetBounds(), Color::Red);
    }

private:
    Ref<Transform> _watcher;
    Ref<MeshRenderer> _boxed;
};

REGISTER_SCRIPT(Pointer, "Pointer");
