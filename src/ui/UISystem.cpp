#include "UISystem.h"

#include "ScreenState.h"
#include "draw/PictureDrawer.h"
#include "draw/TextDrawer.h"

#include <tenon/scene/Lifetime.h>
#include <tenon/ui/UI.h>

namespace tenon
{

using namespace detail;

UISystem& UISystem::Of(WorldState& world)
{
    auto& system = world.GetSystem<UISystem>();
    if (!system.interaction)
    {
        auto& input = world.GetSystem<InputSystem>();
        system.interaction = std::make_unique<Interaction>(world, input);
        input.filter = system.interaction.get();
        world.GetSystem<ScreenState>().drawOverlay = [&](Overlay& overlay) { system.Draw(world, overlay); };
    }
    return system;
}

void UISystem::Draw(const WorldState& world, Overlay& overlay)
{
    const ScreenState& screen = ScreenState::Of(world);
    Painter painter(overlay, {static_cast<float>(screen.width), static_cast<float>(screen.height)});
    _atlas.BeginFrame();
    for (const UIItem& item : _layout.Arrange(world))
    {
        if (item.picture != nullptr)
            DrawPicture(painter, *item.picture, item.frame,
                        item.button != nullptr ? item.button->GetTint() : Color::White);
        if (item.text != nullptr)
            DrawText(painter, _atlas, *item.text, item.frame);
    }
}

bool UI::IsPointerOverUI()
{
    const auto* system = WorldState::Current().FindSystem<UISystem>();
    return system != nullptr && system->interaction->IsPointerOverUI();
}

Button* UI::GetSelected()
{
    const auto* system = WorldState::Current().FindSystem<UISystem>();
    return system != nullptr ? system->interaction->GetSelected() : nullptr;
}

void UI::SetSelected(Button* button)
{
    Defer([button = Ref<Button>(button)] { UISystem::Of(WorldState::Current()).interaction->Select(button.Get()); });
}

} // namespace tenon
