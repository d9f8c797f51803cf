#include "AssetTest.h"

#include "AssetLibrary.h"

namespace tenon::test
{

AssetTest::~AssetTest()
{
    world.reset();
    EXPECT_EQ(log.Take(), "");
}

void AssetTest::Restart()
{
    world.reset();
    world = std::make_unique<World>(EngineMode::Play, folder.GetPath().string());
    detail::WorldState& state = detail::WorldState::Of(*world);
    state.checkAsset = detail::AssetLibrary::Of(state).GetCheck();
}

bool AssetTest::Open(const std::string& objects) const
{
    return world->OpenScene(folder.Write("main.xml", "<Scene version=\"1\">\n" + objects + "\n</Scene>\n").string());
}

std::string AssetTest::TakeLine()
{
    std::string text = log.Take();
    EXPECT_EQ(std::ranges::count(text, '\n'), 1) << text;
    return text;
}

} // namespace tenon::test
