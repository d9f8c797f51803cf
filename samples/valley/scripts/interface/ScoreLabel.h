#pragma once
#include "rules/Score.h"

#include <tenon/Tenon.h>
using namespace tenon;

/// Writes the score in its Text.
class ScoreLabel : public MonoBehaviour
{
public:
    static void Reflect(TypeBuilder<ScoreLabel>& type)
    {
        type.Require<Text>();
        type.Field("format", &ScoreLabel::_format).Tooltip("{0} stands for the points, and {1} for the best");
        type.State("score", &ScoreLabel::_score);
    }

    void Start() override { _score = Score::Get(); }

    void LateUpdate() override
    {
        GetComponent<Text>()->SetText(fmt::format(fmt::runtime(_format), _score->GetPoints(), _score->GetBest()));
    }

private:
    std::string _format = "{0}";

    Ref<Score> _score;
};

REGISTER_SCRIPT(ScoreLabel, "Score Label");
