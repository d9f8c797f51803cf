#pragma once
#include "actors/Gloom.h"

#include <tenon/Tenon.h>
using namespace tenon;

/// The hero's attack. The button only starts the animation, whose events say when the sword cuts.
class Whirl : public MonoBehaviour
{
public:
    static void Reflect(TypeBuilder<Whirl>& type)
    {
        type.Require<Animator>();
        type.Require<AudioSource>();
        type.Field("reach", &Whirl::_reach).Range(0, 10);
        type.Field("trail", &Whirl::_trail).Tooltip("Shown while the sword cuts");
        type.Field("sound", &Whirl::_sound);
        type.Method("BeginCut", &Whirl::BeginCut);
        type.Method("EndCut", &Whirl::EndCut);
    }

    void Update() override
    {
        if (Time::TimeScale() > 0 && Input::GetButtonDown("Whirl"))
            GetComponent<Animator>()->SetTrigger("whirl");
        if (_trail->IsActiveSelf())
            Cut();
    }

    void BeginCut()
    {
        _trail->SetActive(true);
        GetComponent<AudioSource>()->PlayOneShot(_sound);
    }

    void EndCut() { _trail->SetActive(false); }

private:
    void Cut() const
    {
        const QueryFilter foes{.layerMask = Layers::GetMask({"Foes"})};
        for (const Collider* foe : Physics::OverlapSphere(_trail->GetTransform()->GetPosition(), _reach, foes))
            if (auto* gloom = foe->GetComponent<Gloom>())
                gloom->Pop();
    }

    float _reach = 1.8f;
    Ref<GameObject> _trail;
    AssetRef<AudioClip> _sound;
};

REGISTER_SCRIPT(Whirl, "Whirl");
