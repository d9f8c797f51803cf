#pragma once

#include "AssetAccess.h"
#include "LogCapture.h"
#include "NearVector.h"
#include "TempFolder.h"

#include <tenon/scene/World.h>

namespace tenon::test
{

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

/// A World in a folder of its own, which checks assets as a game's does. The test fails if it leaves anything in the
/// log.
class AssetTest : public testing::Test
{
public:
    AssetTest() { Restart(); }
    ~AssetTest() override;

    /// A new World, which has loaded nothing.
    void Restart();
    /// The objects begin on line 2 of main.xml.
    bool Open(const std::string& objects) const;
    /// What was logged since the last call, which must be one line.
    std::string TakeLine();

    /// Expects a placeholder and one warning, and returns that.
    template <class T>
    std::string RefusalOf(const AssetRef<T>& asset)
    {
        EXPECT_TRUE(asset->IsPlaceholder()) << asset.GetPath();
        return TakeLine();
    }

    TempFolder folder;
    LogCapture log;
    std::unique_ptr<World> world;
};

template <class T>
const auto& DataOf(const AssetRef<T>& asset)
{
    return detail::AssetAccess::DataOf(*asset);
}

inline Vec3 Rgb(const Color& color)
{
    return {color.r, color.g, color.b};
}

} // namespace tenon::test
