#pragma once
#include "interface/Curtain.h"
#include "rules/Score.h"

#include <tenon/Tenon.h>
using namespace tenon;

/// The rules: bring every ember into this object's trigger before the sun sets.
class Quest : public MonoBehaviour
{
public:
    static void Reflect(TypeBuilder<Quest>& type)
    {
        type.Field("embersNeeded", &Quest::_embersNeeded).Range(0, 5);
        type.Field("dayLength", &Quest::_dayLength).Range(1, 3600).Tooltip("Seconds until sunset");
        type.Field("curtain", &Quest::_curtain);
        type.State("embers", &Quest::_embers);
        type.State("elapsed", &Quest::_elapsed);
        type.Method("AddEmber", &Quest::AddEmber);
        type.Method("Lose", &Quest::Lose);
    }

    void Start() override { Score::Get()->Reset(); }

    void Update() override
    {
        _elapsed += Time::DeltaTime();
        if (GetDaylight() == 0)
            Lose();
    }

    void OnTriggerStay(Collider* other) override
    {
        if (!HasAllEmbers() || !other->GetGameObject()->CompareTag("Player") || _curtain->IsClosing())
            return;
        Score::Get()->Add(static_cast<int>(GetDaylight() * 1000));
        _curtain->CloseAndLoad("won");
    }

    void AddEmber() { ++_embers; }
    void Lose() { _curtain->CloseAndLoad("lost"); }

    int GetEmbers() const { return _embers; }
    bool HasAllEmbers() const { return _embers >= _embersNeeded; }
    /// From 1 at the start to 0 at sunset.
    float GetDaylight() const { return Mathf::Clamp01(1 - _elapsed / _dayLength); }

private:
    int _embersNeeded = 5;
    float _dayLength = 300;
    Ref<Curtain> _curtain;

    int _embers = 0;
    float _elapsed = 0;
};

REGISTER_SCRIPT(Quest, "Quest");
