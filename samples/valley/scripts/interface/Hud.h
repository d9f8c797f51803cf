#pragma once
#include "actors/Health.h"
#include "rules/Quest.h"

#include <tenon/Tenon.h>
using namespace tenon;

/// Shows the hearts, the embers and the daylight that is left.
class Hud : public MonoBehaviour
{
public:
    static void Reflect(TypeBuilder<Hud>& type)
    {
        type.Field("health", &Hud::_health);
        type.Field("quest", &Hud::_quest);
        type.Field("hearts", &Hud::_hearts).Tooltip("The parent of a row of images");
        type.Field("embers", &Hud::_embers).Tooltip("The same");
        type.Field("daylight", &Hud::_daylight);
        type.Field("homeward", &Hud::_homeward).Tooltip("Shown once all the embers are found");
    }

    void LateUpdate() override
    {
        LightUp(_hearts, _health->GetHearts(), {1, 0.36f, 0.36f});
        LightUp(_embers, _quest->GetEmbers(), Color::White);
        _daylight->SetFillAmount(_quest->GetDaylight());
        _homeward->SetActive(_quest->HasAllEmbers());
    }

private:
    static void LightUp(const Transform* row, int count, const Color& lit)
    {
        constexpr Color Unlit{0.15f, 0.11f, 0.25f, 0.6f};
        for (int i = 0; i < row->GetChildCount(); ++i)
            row->GetChild(i)->GetComponent<UIImage>()->SetColor(i < count ? lit : Unlit);
    }

    Ref<Health> _health;
    Ref<Quest> _quest;
    Ref<Transform> _hearts;
    Ref<Transform> _embers;
    Ref<UIImage> _daylight;
    Ref<GameObject> _homeward;
};

REGISTER_SCRIPT(Hud, "HUD");
