#pragma once
#include "interface/Curtain.h"

#include <tenon/Tenon.h>

#include <array>
using namespace tenon;

/// What the buttons of every menu do.
class Menu : public MonoBehaviour
{
public:
    static void Reflect(TypeBuilder<Menu>& type)
    {
        type.Require<AudioSource>();
        type.Field("curtain", &Menu::_curtain);
        type.Field("qualityLabel", &Menu::_qualityLabel).Tooltip("Optional");
        type.Field("waitsForCurtain", &Menu::_waitsForCurtain);
        type.Method("Play", &Menu::Play);
        type.Method("ShowTitle", &Menu::ShowTitle);
        type.Method("ChangeQuality", &Menu::ChangeQuality);
        type.Method("Quit", &Menu::Quit);
    }

    void Update() override
    {
        constexpr std::array Labels{"Quality: low", "Quality: medium", "Quality: high"};
        if (_qualityLabel)
            _qualityLabel->SetText(Labels.at(static_cast<std::size_t>(Screen::GetQuality())));
    }

    void Play() { GoTo("valley"); }
    void ShowTitle() { GoTo("title"); }

    void ChangeQuality()
    {
        Click();
        Screen::SetQuality(static_cast<Quality>((static_cast<int>(Screen::GetQuality()) + 1) % 3));
    }

    void Quit()
    {
        Click();
        World::GetCurrent().RequestQuit();
    }

private:
    void Click() const { GetComponent<AudioSource>()->Play(); }

    void GoTo(std::string_view scene) const
    {
        // Jump and Submit share their keys, and a late jump must not skip a screen that is not yet in view.
        if (_waitsForCurtain && !_curtain->IsOpen())
            return;
        Click();
        _curtain->CloseAndLoad(scene);
    }

    Ref<Curtain> _curtain;
    Ref<Text> _qualityLabel;
    bool _waitsForCurtain = false;
};

REGISTER_SCRIPT(Menu, "Menu");
