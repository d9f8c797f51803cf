#include "Walker.h"

int main()
{
    tenon::World world;
    tenon::GameObject* walker = tenon::GameObject::Create("Walker");
    walker->AddComponent("Walker");
    for (int frame = 0; frame < 4; ++frame)
        world.Tick(0.25);
    fmt::print("The walker is at {}\n", walker->GetTransform()->GetPosition());
}
