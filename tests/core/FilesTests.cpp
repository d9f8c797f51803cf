#include "Files.h"
#include "TempFolder.h"

#include <tenon/core/Error.h>

#include <gmock/gmock.h>

#include <iostream>
#include <unistd.h>

namespace tenon::test
{

using testing::HasSubstr;
using testing::ThrowsMessage;
namespace fs = std::filesystem;

TEST(Files, AWriteKeepsPermissionsAndLinksAndLeavesNoOtherFile)
{
    const TempFolder folder;
    const fs::path file = folder.Write("a.xml", "old");
    fs::permissions(file, fs::perms::owner_read | fs::perms::owner_write);
    fs::create_symlink("a.xml", folder / "link.xml");

    WriteFileAtomically(folder / "link.xml", "new");

    EXPECT_EQ(folder.Read("a.xml"), "new");
    EXPECT_TRUE(fs::is_symlink(folder / "link.xml"));
    EXPECT_EQ(fs::status(file).permissions(), fs::perms::owner_read | fs::perms::owner_write);
    EXPECT_EQ(std::distance(fs::directory_iterator(folder.GetPath()), {}), 2);
}

TEST(Files, AReadOnlyFileIsLeftAsItIs)
{
    const TempFolder folder;
    fs::permissions(folder.GetPath(), fs::perms::all);
    fs::permissions(folder.Write("a.xml", "old"), fs::perms::owner_read | fs::perms::others_read);
    const auto save = [&]
    {
        // No file is read-only to root.
        constexpr uid_t Nobody = 65534;
        fs::current_path(folder.GetPath());
        std::ignore = setuid(Nobody);
        try
        {
            WriteFileAtomically("a.xml", "new");
        }
        catch (const Error& error)
        {
            std::cerr << error.what();
        }
        std::_Exit(0);
    };
    EXPECT_EXIT(save(), testing::ExitedWithCode(0), "cannot write 'a.xml': Permission denied");
    EXPECT_EQ(folder.Read("a.xml"), "old");
}

TEST(Files, FailuresNameTheFileAndTheCause)
{
    const TempFolder folder;
    EXPECT_THAT([&] { ReadFile(folder / "none.xml"); }, ThrowsMessage<Error>(HasSubstr("none.xml': No such file")));
    EXPECT_THAT([&] { ReadFile(folder.GetPath()); }, ThrowsMessage<Error>(HasSubstr("Is a directory")));
    EXPECT_THAT([&] { ReadFile(folder.Write("big", "12345"), 4); }, ThrowsMessage<Error>(HasSubstr("limit of 4")));
    EXPECT_THAT([&] { WriteFileAtomically(folder / "no/a.xml", ""); }, ThrowsMessage<Error>(HasSubstr("no/a.xml")));
}

} // namespace tenon::test
