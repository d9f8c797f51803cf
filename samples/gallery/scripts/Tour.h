#pragma once
#include <tenon/Tenon.h>
using namespace tenon;

/// The keys 1 to 8 open the gallery's scenes, Q steps through the qualities, and Escape quits.
class Tour : public MonoBehaviour
{
    void Update() override
    {
        constexpr std::array Scenes{std::pair(KeyCode::Alpha1, "materials"), std::pair(KeyCode::Alpha2, "landscape"),
                                    std::pair(KeyCode::Alpha3, "lights"),    std::pair(KeyCode::Alpha4, "particles"),
                                    std::pair(KeyCode::Alpha5, "cameras"),   std::pair(KeyCode::Alpha6, "physics"),
                                    std::pair(KeyCode::Alpha7, "interface"), std::pair(KeyCode::Alpha8, "animation")};
        for (const auto& [key, scene] : Scenes)
            if (Input::GetKeyDown(key))
                SceneManager::LoadScene(scene);
        if (Input::GetKeyDown(KeyCode::Q))
            Screen::SetQuality(static_cast<Quality>((static_cast<int>(Screen::GetQuality()) + 1) % 3));
        if (Input::GetKeyDown(KeyCode::Escape))
            World::GetCurrent().RequestQuit();
    }
};

REGISTER_SCRIPT(Tour, "Tour");
