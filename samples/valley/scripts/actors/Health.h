#pragma once
#include <tenon/Tenon.h>
using namespace tenon;

/// Counts hearts. After a hurt its object blinks for a moment, and cannot be hurt again.
class Health : public MonoBehaviour
{
public:
    static void Reflect(TypeBuilder<Health>& type)
    {
        type.Require<MeshRenderer>();
        type.Require<AudioSource>();
        type.Field("hearts", &Health::_hearts).Range(1, 5);
        type.Field("hurtSound", &Health::_hurtSound);
        type.Field("onLastHeartLost", &Health::_onLastHeartLost);
    }

    int GetHearts() const { return _hearts; }

    void Hurt()
    {
        if (_isBlinking || _hearts == 0)
            return;
        GetComponent<AudioSource>()->PlayOneShot(_hurtSound);
        StartCoroutine(Blink());
        if (--_hearts == 0)
            _onLastHeartLost.Invoke();
    }

private:
    Coroutine Blink()
    {
        _isBlinking = true;
        for (int blink = 0; blink < 12; ++blink)
        {
            GetComponent<MeshRenderer>()->SetColor(blink % 2 == 0 ? Color{1, 0.3f, 0.3f} : Color::White);
            co_await WaitForSeconds(0.12);
        }
        _isBlinking = false;
    }

    int _hearts = 5;
    AssetRef<AudioClip> _hurtSound;
    Event _onLastHeartLost;

    bool _isBlinking = false;
};

REGISTER_SCRIPT(Health, "Health");
