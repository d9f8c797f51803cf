#include "Walker.h"

#include <tenon/Application.h>

int main(int count, char** words)
{
    std::unique_ptr<tenon::World> world = tenon::OpenProject("p");
    for (int frame = 0; frame < 4; ++frame)
        world->Tick(0.25);
    tenon::Log::Info("After a second, the walker is at {}",
                     tenon::GameObject::Find("Walker")->GetTransform()->GetPosition());
    world = nullptr;
    return tenon::PlayProject("p", count, words);
}
