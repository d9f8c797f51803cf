#pragma once
#include <tenon/Tenon.h>
using namespace tenon;

/// Stops time, frees the mouse and shows a menu.
class Pause : public MonoBehaviour
{
public:
    static void Reflect(TypeBuilder<Pause>& type)
    {
        type.Field("menu", &Pause::_menu);
        type.Method("Resume", &Pause::Resume);
    }

    void Start() override { Resume(); }

    void Update() override
    {
        if (Input::GetButtonDown("Pause"))
            SetPaused(!_menu->IsActiveSelf());
    }

    // Time and the cursor outlast the scene.
    void OnDestroy() override
    {
        Time::SetTimeScale(1);
        Cursor::SetLockState(CursorLockMode::None);
    }

    void Resume() { SetPaused(false); }

private:
    void SetPaused(bool isPaused) const
    {
        _menu->SetActive(isPaused);
        Time::SetTimeScale(isPaused ? 0 : 1);
        Cursor::SetLockState(isPaused ? CursorLockMode::None : CursorLockMode::Locked);
    }

    Ref<GameObject> _menu;
};

REGISTER_SCRIPT(Pause, "Pause");
