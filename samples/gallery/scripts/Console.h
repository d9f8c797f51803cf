#pragma once
#include <tenon/Tenon.h>
using namespace tenon;

/// The interface scene's menu and gauges. It also flies the humming drone, by the Look axes or by itself.
class Console : public MonoBehaviour
{
public:
    static void Reflect(TypeBuilder<Console>& type)
    {
        type.Field("chime", &Console::_chime);
        type.Field("drone", &Console::_drone);
        type.Field("bar", &Console::_bar);
        type.Field("dial", &Console::_dial);
        type.Field("bearing", &Console::_bearing);
        type.Field("status", &Console::_status);
        type.Method("Charge", &Console::Charge);
        type.Method("ToggleHum", &Console::ToggleHum);
    }

private:
    void Charge()
    {
        _charge = _charge < 0.95f ? _charge + 0.2f : 0.2f;
        AudioSource* speaker = GetComponent<AudioSource>();
        speaker->SetPitch(0.6f + _charge);
        speaker->PlayOneShot(_chime);
    }

    void ToggleHum()
    {
        if (_drone->IsPlaying())
            _drone->Pause();
        else
            _drone->UnPause();
    }

    void Update() override
    {
        _angle = Mathf::Repeat(_angle + (30 + 150 * Input::GetAxis("Look X")) * Time::DeltaTime(), 360);
        _drone->GetTransform()->SetLocalPosition(Quat::Euler({0, _angle, 0}) * Vec3{0, 0, 2.2f});

        _bar->SetFillAmount(Mathf::MoveTowards(_bar->GetFillAmount(), _charge, 2 * Time::DeltaTime()));
        _dial->SetFillAmount(_angle / 360);
        _bearing->SetText(std::to_string(static_cast<int>(_angle)) + "°");
        _status->SetText(Input::IsGamepadConnected() ? "The left stick chooses, and the right one steers the drone"
                                                     : "Use the mouse, the arrow keys and Enter, or plug in a gamepad");
    }

    AssetRef<AudioClip> _chime;
    Ref<AudioSource> _drone;
    Ref<UIImage> _bar;
    Ref<UIImage> _dial;
    Ref<Text> _bearing;
    Ref<Text> _status;
    float _charge = 0.6f;
    float _angle = 230;
};

REGISTER_SCRIPT(Console, "Console");
