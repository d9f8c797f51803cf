#pragma once
#include <tenon/Tenon.h>
using namespace tenon;

/// The points of this game, and the most of any so far. It outlives scene changes.
class Score : public MonoBehaviour
{
public:
    static void Reflect(TypeBuilder<Score>& type)
    {
        type.Field("points", &Score::_points);
        type.Field("best", &Score::_best);
    }

    /// Makes it on first use, so that any scene can be played by itself. This searches: do not call it in every frame.
    static Score* Get()
    {
        if (const GameObject* existing = GameObject::FindWithTag("Score"))
            return existing->GetComponent<Score>();
        GameObject* object = GameObject::Create("Score");
        object->SetTag("Score");
        SceneManager::DontDestroyOnLoad(object);
        return object->AddComponent<Score>();
    }

    int GetPoints() const { return _points; }
    int GetBest() const { return _best; }
    void Reset() { _points = 0; }

    void Add(int points)
    {
        _points += points;
        _best = std::max(_best, _points);
    }

private:
    int _points = 0;
    int _best = 0;
};

REGISTER_SCRIPT(Score, "Score");
