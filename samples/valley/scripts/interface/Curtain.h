#pragma once
#include <tenon/Tenon.h>
using namespace tenon;

/// A picture over the whole screen, which fades out as a scene begins and in before the next.
class Curtain : public MonoBehaviour
{
public:
    static void Reflect(TypeBuilder<Curtain>& type)
    {
        type.Require<UIImage>();
        type.Field("seconds", &Curtain::_seconds).Range(0.01f, 5);
        type.State("cover", &Curtain::_cover);
        type.State("nextScene", &Curtain::_nextScene);
    }

    bool IsOpen() const { return _cover == 0; }
    bool IsClosing() const { return !_nextScene.empty(); }

    /// Of several calls, the first counts.
    void CloseAndLoad(std::string_view scene)
    {
        if (!IsClosing())
            _nextScene = scene;
    }

    void Update() override
    {
        // Unscaled time, because the pause menu can leave the scene too.
        _cover = Mathf::MoveTowards(_cover, IsClosing() ? 1 : 0, Time::UnscaledDeltaTime() / _seconds);
        auto* image = GetComponent<UIImage>();
        Color color = image->GetColor();
        color.a = _cover;
        image->SetColor(color);
        if (IsClosing() && _cover == 1)
            SceneManager::LoadScene(_nextScene);
    }

private:
    float _seconds = 0.4f;

    float _cover = 1;
    std::string _nextScene;
};

REGISTER_SCRIPT(Curtain, "Curtain");
