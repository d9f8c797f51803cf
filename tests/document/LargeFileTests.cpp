#include "XmlFile.h"
#include "XmlWriter.h"

#include <gtest/gtest.h>

namespace tenon::test
{

TEST(LargeFile, OutgrowsItsArenaTakesEditsAndLivesBesideOthers)
{
    // So dense that its nodes need many times the room that is set aside for them.
    std::string text = "<a>\n";
    for (int i = 0; i < 300'000; ++i)
        text += "    <b/>\n";
    text += "</a>\n";
    Diagnostics diagnostics;
    const auto parse = [&] { return XmlFile::Parse(std::make_shared<const std::string>(text), "a.xml", diagnostics); };

    std::optional<XmlFile> first = parse();
    const std::optional<XmlFile> second = parse();
    ASSERT_TRUE(first && second);
    first->GetRoot().remove_children();
    first->GetRoot().append_child("c");
    EXPECT_EQ(WriteXml(first->GetXml()), "<a>\n    <c/>\n</a>\n");
    first = parse();
    EXPECT_TRUE(WriteXml(second->GetXml()) == text);
    EXPECT_EQ(first->PlaceOf(first->GetRoot().last_child()).line, 300'001U);
}

} // namespace tenon::test
