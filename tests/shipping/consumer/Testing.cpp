#include <tenon/testing/TestGame.h>

int main()
{
    tenon::TestGame game("p");
    game.LoadScene();
    return game.StepUntil([&] { return game.Find<tenon::Transform>("Ball")->GetPosition().y < -1; }) ? 0 : 1;
}
