#pragma once
#include "rules/Quest.h"

#include <tenon/Tenon.h>
using namespace tenon;

/// Shows a line of help while the player is in its trigger.
class Hint : public MonoBehaviour
{
public:
    static void Reflect(TypeBuilder<Hint>& type)
    {
        type.Field("text", &Hint::_text);
        type.Field("label", &Hint::_label);
        type.Field("quest", &Hint::_quest).Tooltip("Optional: the hint ends once it has all its embers");
    }

    void OnTriggerEnter(Collider* other) override { Show(other, _quest && _quest->HasAllEmbers() ? "" : _text); }
    void OnTriggerExit(Collider* other) override { Show(other, ""); }

    void OnDestroy() override
    {
        if (_label && _label->GetText() == _text)
            _label->SetText("");
    }

private:
    void Show(const Collider* visitor, std::string_view text) const
    {
        if (visitor->GetGameObject()->CompareTag("Player"))
            _label->SetText(text);
    }

    std::string _text;
    Ref<Text> _label;
    Ref<Quest> _quest;
};

REGISTER_SCRIPT(Hint, "Hint");
