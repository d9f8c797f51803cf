#include "DocumentText.h"
#include "XmlWriter.h"

namespace tenon::test
{
namespace
{

using namespace std::string_literals;
using testing::HasSubstr;

/// The canonical text, or the errors.
std::string Rewrite(const std::string& text)
{
    Diagnostics diagnostics;
    const std::optional<XmlFile> file = XmlFile::Parse(std::make_shared<const std::string>(text), "a.xml", diagnostics);
    return file ? WriteXml(file->GetXml()) : diagnostics.ToText();
}

std::string ToUtf16(std::u16string_view text, bool isBigEndian)
{
    std::string bytes;
    for (const char16_t unit : text)
        for (const int shift : {isBigEndian ? 8 : 0, isBigEndian ? 0 : 8})
            bytes += static_cast<char>(unit >> shift);
    return bytes;
}

std::string Nested(std::size_t depth)
{
    std::string text;
    for (const char* tag : {"<a>", "</a>"})
        for (std::size_t i = 0; i < depth; ++i)
            text += tag;
    return text;
}

TEST(XmlWriter, TidiesTheLayoutAndKeepsTheRest)
{
    const std::string canonical = R"(<?xml version="1.0"?>
<!-- above -->
<a x="1.50" y="it's">
    <b/>
    <!--tight-->
    <?tool keep this?>
    <c> some &lt;text&gt; </c>
    <d><![CDATA[<raw> & all]]></d>
    <e>one<f/>two</e>
</a>
<!-- below -->
)";
    EXPECT_EQ(Rewrite("\n\n  <?xml version='1.0'?><!-- above --><a   x='1.50'\n y=\"it's\"><b></b>\n\n<!--tight-->"
                      "<?tool keep this?>\t<c> some &lt;text> </c><d><![CDATA[<raw> & all]]></d>"
                      "<e>one<f />two</e></a><!-- below -->"),
              canonical);
    EXPECT_EQ(Rewrite(canonical), canonical);
}

TEST(XmlWriter, IsIdempotentAroundText)
{
    for (const char* text : {"<a>\n stray\n <b/> <c><d/></c>\n more </a>", "<a>&#32;</a>", "<a>x&#13;y<!--c--> </a>",
                             "<a><b/><![CDATA[]]><![CDATA[ ]]>t</a>", "<a><?p one\r\ntwo?><!--\r\n--></a>"})
    {
        const std::string once = Rewrite(text);
        EXPECT_TRUE(once.starts_with("<a>")) << once;
        EXPECT_EQ(Rewrite(once), once);
    }
}

TEST(XmlWriter, AnyTextSurvivesInAnAttribute)
{
    const std::string value = " <a> & &amp; \"q\" 'r' \n\r\n\t {} %s \x01 한 \U0001F600 ";
    pugi::xml_document xml;
    xml.append_child("a").append_attribute("v") = value.c_str();
    Diagnostics diagnostics;
    const auto text = std::make_shared<const std::string>(WriteXml(xml));
    EXPECT_EQ(XmlFile::Parse(text, "a.xml", diagnostics).value().GetRoot().attribute("v").value(), value);
    EXPECT_EQ(std::ranges::count(*text, '\n'), 1);
}

TEST(XmlWriter, NeverWritesWhatCannotBeRead)
{
    pugi::xml_document xml;
    pugi::xml_node root = xml.append_child("a");
    root.append_attribute("v") = "x\xffy";
    root.append_child(pugi::node_comment).set_value("-->");
    root.append_child(pugi::node_cdata).set_value("]]>");
    const std::string text = WriteXml(xml);
    EXPECT_THAT(text, HasSubstr("x\uFFFDy"));
    EXPECT_EQ(Rewrite(text), text);
}

TEST(XmlFile, DecodesEntities)
{
    EXPECT_EQ(Rewrite("<a v='&apos;&#65;&#xe9;&#xD55C;&#x1F600;&amp;lt;'><!-- R&D --></a>"),
              "<a v=\"'Aé한\U0001F600&amp;lt;\">\n    <!-- R&D -->\n</a>\n");
}

TEST(XmlFile, ReadsTheDeclarationLikeAnyOtherTag)
{
    for (const std::string attributes :
         {R"(version="1.0" note="a&amp;b&lt;")", R"(xencoding="latin1")", R"(note="encoding" other="latin1")"})
    {
        const std::string text = "<?xml " + attributes + "?>\n<a v=\"é\"/>\n";
        EXPECT_EQ(Rewrite(text), text);
    }
    EXPECT_EQ(Rewrite("<?xml\nencoding = 'latin1'?><a v='\xe9'/>"), "<?xml encoding=\"UTF-8\"?>\n<a v=\"é\"/>\n");
    EXPECT_THAT(Rewrite("<?xml version='1&0'?><a/>"), HasSubstr(":1: error: '&' is not an entity"));
    EXPECT_THAT(Rewrite("<?xml encoding='UTF-8' encoding='x'?><a/>"), HasSubstr("'encoding' twice"));
    EXPECT_THAT(Rewrite("<?xml ><b/></xml><a?>"), HasSubstr(":1: error: "));
}

TEST(XmlFile, ReadsOtherEncodings)
{
    for (const bool isBigEndian : {false, true})
    {
        EXPECT_EQ(Rewrite(ToUtf16(u"\uFEFF\r\n<a v='한\U0001F600'/>", isBigEndian)), "<a v=\"한\U0001F600\"/>\n");
        EXPECT_EQ(Rewrite(ToUtf16(u"<a v='é'/>", isBigEndian)), "<a v=\"é\"/>\n");
    }
    const auto declared = [](std::string_view encoding, std::string_view value)
    { return fmt::format("<?xml version=\"1.0\" encoding=\"{}\"?>\n<a v=\"{}\"/>\n", encoding, value); };
    EXPECT_EQ(Rewrite(declared("euc-kr", "\xc7\xd1\x8c\x63")), declared("UTF-8", "한똠"));
    EXPECT_EQ(Rewrite("\n" + declared("Windows-1252", "\x80\xe9")), declared("UTF-8", "€é"));
    EXPECT_EQ(Rewrite(declared("ISO-8859-1", "\x80\xe9")), declared("UTF-8", "€é"));
    EXPECT_EQ(Rewrite(declared("Shift_JIS", "\x93\xfa\\~")), declared("UTF-8", "日\\~"));
    EXPECT_EQ(Rewrite(declared("utf-16", "é")), declared("UTF-8", "é"));

    EXPECT_THAT(Rewrite(declared("Klingon", "")), HasSubstr("a.xml:1: error: the encoding 'Klingon' is unknown"));
    EXPECT_THAT(Rewrite(declared("EUC-KR", "\xff\xff")), HasSubstr("a.xml:2: error: this line is not valid CP949"));
    EXPECT_THAT(Rewrite(ToUtf16(u"\uFEFF<a>\n\n<b></a>", false)), HasSubstr("a.xml:3: error: malformed"));
}

TEST(XmlFile, NamesTheLineAndCauseOfEachFault)
{
    const std::vector<std::pair<std::string, std::string>> cases{
        {"", ":1: error: the file has no XML element"},
        {"just words", ":1: error: the file has no XML element"},
        {"<a>\n<b>\n</a>\n", ":3: error: malformed XML: the tags do not pair up"},
        {"<a>\n<b/>\n\n", ":2: error: malformed XML: the tags do not pair up"},
        {"<a>\r\n<b x=1/></a>", ":2: error: malformed XML: an attribute is broken"},
        {"<a>\n<b x='1' y='2' x='3'/></a>", ":2: error: <b> has the attribute 'x' twice"},
        {"<a/>\n<b/>", ":2: error: <b> is a second root"},
        {"<a/>\n\nx", ":3: error: there is text outside"},
        {"\n<!DOCTYPE a [<!ENTITY e 'x'>]><a/>", ":2: error: a DOCTYPE is not allowed"},
        {"<a>\n<b v='&nbsp;'/></a>", ":2: error: '&nbsp;' is not an entity"},
        {"<a>\nTom & Jerry; too</a>", ":2: error: '&' is not an entity"},
        {"<a v='&#0;'/>", ":1: error: '&#0;'"},
        {"<a v='&#xD800;'/>", ":1: error: '&#xD800;'"},
        {"<a>\n<b v='caf\xe9'/></a>", ":2: error: this line is not valid UTF-8"},
        {"<a v='\xc0\xaf'/>", ":1: error: this line is not valid UTF-8"},
        {"<a v='\xed\xa0\x80'/>", ":1: error: this line is not valid UTF-8"},
        {"<a/>\n\0\0"s, ":2: error: this line has a NUL"},
        {fmt::format("<a>\n<b{}/>{:64}</a>", '\0', ""), ":2: error: this line has a NUL"},
        {"<a backgroundR='' backgroundG='' backgroundR=''/>", ":1: error: <a> has the attribute 'backgroundR' twice"},
        {"<a>\n<b/>\n<<<<<<< HEAD\n<c/>\n=======\n>>>>>>> x\n</a>", ":3: error: this line is a git conflict marker"},
        {"<a>\r\n<b/>\r\n\r\n=======\r\n</a>", ":4: error: this line is a git conflict marker"},
        {Nested(65), ":1: error: elements are nested more than 64 deep"},
        {Nested(200'000), ":1: error: elements are nested more than 64 deep"},
    };
    for (const auto& [text, error] : cases)
        EXPECT_THAT(Rewrite(text), HasSubstr("a.xml" + error));
    EXPECT_TRUE(Rewrite(Nested(64)).starts_with("<a>"));
}

TEST(XmlFile, FindsARepeatAmongManyAttributes)
{
    std::string text = "<a";
    for (int i = 0; i < 50'000; ++i)
        text += fmt::format(" v{}=\"\"", i);
    EXPECT_EQ(Rewrite(text + "/>"), text + "/>\n");
    EXPECT_THAT(Rewrite(text + " v77=''/>"), HasSubstr("'v77' twice"));
}

TEST(XmlFile, AFileThatIsMissingIsAnError)
{
    Diagnostics diagnostics;
    EXPECT_FALSE(XmlFile::Load("absent/a.xml", diagnostics));
    EXPECT_THAT(diagnostics.ToText(), HasSubstr("cannot read 'absent/a.xml'"));
}

} // namespace
} // namespace tenon::test
