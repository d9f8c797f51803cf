#include "CliTest.h"

#include "Files.h"

#include <pugixml.hpp>

#include <set>
#include <span>
#include <sstream>

namespace tenon::test
{
namespace
{

constexpr std::array XmlFiles{
    "g/project.xml",           "g/scenes/main.xml",     "g/assets/Car.prefab",        "g/assets/Brick.material",
    "g/assets/Screen.texture", "g/assets/Room.texture", "g/assets/parts/Wheel.prefab"};

/// A later release may add to a dump, but must say all that the first did.
void ExpectIncludes(const Json& actual, const Json& expected, const std::string& path)
{
    if (expected.is_object())
        for (const auto& [key, value] : expected.items())
            ExpectIncludes(actual.value(key, Json("absent")), value, fmt::format("{}.{}", path, key));
    else if (expected.is_array() && actual.size() == expected.size())
        for (std::size_t i = 0; i < expected.size(); ++i)
            ExpectIncludes(actual[i], expected[i], fmt::format("{}[{}]", path, i));
    else if (expected.is_number_float() && actual.is_number() && path.find(".world") != std::string::npos)
        EXPECT_NEAR(actual.get<double>(), expected.get<double>(), 1e-5) << path;
    else
        EXPECT_EQ(actual, expected) << path;
}

std::string Replaced(std::string text, std::string_view old, std::string_view replacement)
{
    for (std::size_t at = text.find(old); at != std::string::npos; at = text.find(old, at + replacement.size()))
        text.replace(at, old.size(), replacement);
    return text;
}

using ElementChange = std::function<void(pugi::xml_node)>;

std::string Rewritten(const std::string& text, const ElementChange& change, unsigned format = pugi::format_indent,
                      pugi::xml_encoding encoding = pugi::encoding_utf8)
{
    pugi::xml_document xml;
    xml.load_string(text.c_str());
    for (const pugi::xpath_node found : xml.select_nodes("//*"))
        change(found.node());
    std::ostringstream bytes;
    xml.save(bytes, "\t", format | pugi::format_no_declaration, encoding);
    return bytes.str();
}

std::string Encoded(const std::string& text, pugi::xml_encoding encoding, unsigned format = 0)
{
    return Rewritten(text, [](pugi::xml_node) {}, format, encoding);
}

using Respelling = std::function<std::string(const std::string&)>;

/// For every attribute but those that hold text, where each character counts.
Respelling OfValues(const Respelling& respell)
{
    const auto change = [respell](pugi::xml_node element)
    {
        static const std::set<std::string> texts{
            "name",   "text",   "clip",      "entry",          "from",          "to",
            "script", "method", "parameter", "speedParameter", "blendParameter"};
        for (pugi::xml_attribute attribute : element.attributes())
            if (const std::string name = attribute.name(); !texts.contains(name.substr(name.rfind('.') + 1)))
                attribute = respell(attribute.value()).c_str();
    };
    return [change](const std::string& text) { return Rewritten(text, change); };
}

Respelling OfNumbers(const std::string& prefix, const std::string& suffix)
{
    return OfValues(
        [=](const std::string& value)
        {
            if (value.empty() || value.find_first_not_of("-0123456789.") != std::string::npos || value.size() > 15)
                return value;
            const bool needsPoint = suffix == "f" && value.find('.') == std::string::npos;
            return (value[0] == '-' ? "" : prefix) + value + (needsPoint ? ".0" : "") + suffix;
        });
}

std::string InCapitals(std::string value)
{
    static const std::set<std::string> names{"Kinds",    "Witness", "Player", "Vehicle", "Sphere",
                                             "Cylinder", "Brick",   "Pole",   "Água"};
    if (!names.contains(value) && !value.starts_with("assets/") && !value.starts_with("scenes/"))
        std::ranges::transform(value, value.begin(), [](unsigned char letter) { return std::toupper(letter); });
    return value;
}

void ReverseAttributes(pugi::xml_node element)
{
    for (const pugi::xml_attribute first = element.first_attribute(); first.next_attribute();)
    {
        element.prepend_copy(first.next_attribute());
        element.remove_attribute(first.next_attribute());
    }
}

std::map<std::string, Respelling> ListSpellings()
{
    using Text = const std::string&;
    const auto declared = [](Text encoding) { return "\n\n<?xml version='1.0' encoding='" + encoding + "'?>\n"; };
    return {
        {"BOM and CRLF", [](Text text) { return "\xef\xbb\xbf" + Replaced(text, "\n", "\r\n"); }},
        {"UTF-16", [](Text text) { return Encoded(text, pugi::encoding_utf16_le, pugi::format_write_bom); }},
        {"UTF-16, no BOM, a blank line",
         [](Text text) { return std::string("\0\n", 2) + Encoded(text, pugi::encoding_utf16_be); }},
        {"Windows-1252", [=](Text text) { return declared("windows-1252") + Encoded(text, pugi::encoding_latin1); }},
        {"EUC-KR",
         [=](Text text)
         {
             return declared("EUC-KR") + "<!-- \xc7\xd1\x8c\x63 -->" +
                    Replaced(Replaced(text, "é", "&#233;"), "Á", "&#xC1;");
         }},
        {"comments", [](Text text) { return "<!-- <Scene> -->\n" + Replaced(text, ">\n", "><!-- a=\"1\" -->\n"); }},
        {"single quotes, reversed",
         [](Text text)
         {
             return Rewritten(text, ReverseAttributes,
                              pugi::format_attribute_single_quote | pugi::format_indent_attributes);
         }},
        {"spaces", OfValues([](Text value) { return "  " + value + " "; })},
        {"+1.5", OfNumbers("+", "")},
        {"1.5f", OfNumbers("", "f")},
        {"1E3", OfNumbers("", "E0")},
        {"capitals", OfValues(InCapitals)},
        {"backslashes",
         [](Text text)
         {
             return Replaced(Replaced(Replaced(text, "assets/", "assets\\"), "parts/", "parts\\"), "scenes/",
                             "scenes\\");
         }},
    };
}

struct Version1 : CliTest
{
    Version1() { CopyVersion1(); }
};

struct Typing : CliTest
{
    Typing()
    {
        folder.Write("project.xml", "<Project version='1'/>");
        folder.Write("scenes/main.xml", "<Scene version='1'/>");
        folder.Write("assets/Brick.material", "<Material version='1'/>");
        folder.Write("assets/Car.prefab", "<Prefab version='1'>\n<GameObject name='Car'><Light/></GameObject>\n"
                                          "<GameObject name='Aerial' parent='Car'/></Prefab>");
    }

    /// What `check` says of a file with this text, which is then put back.
    std::string Complaints(const std::string& file, const std::string& text) const
    {
        const std::string old = folder.Read(file);
        folder.Write(file, text);
        std::string complaints = Tenon("check .").err;
        folder.Write(file, old);
        return complaints;
    }

    /// The objects are on line 2.
    std::string Complaints(const std::string& objects) const
    {
        return Complaints("scenes/main.xml", "<Scene version='1'>\n" + objects + "\n</Scene>");
    }

    std::string OfComponent(const std::string& xml) const { return Complaints("<GameObject>" + xml + "</GameObject>"); }
    std::string OfMaterial(const std::string& fields) const
    {
        return Complaints("assets/Brick.material", "\n<Material version='1' " + fields + "/>");
    }
    std::string OfSettings(const std::string& xml) const
    {
        return Complaints("project.xml", "<Project version='1'>\n" + xml + "</Project>");
    }
};

auto Suggests(const std::string& word)
{
    return AllOf(HasSubstr(":2: "), HasSubstr("(did you mean '" + word + "'?)"));
}

} // namespace

TEST_F(Version1, OpensWithEveryValueAndPlaysItsReplay)
{
    Cleanly("check g");
    ExpectIncludes(Json::parse(Cleanly("dump g").out), Json::parse(folder.Read("g/expected.json")), "dump");
    const Outcome replayed = Tenon("run g --headless --replay g/play.replay");
    EXPECT_EQ(replayed.status, 0);
    EXPECT_EQ(replayed.err, folder.Read("g/expected.log"));
    // All but the project file, which `fmt` does not take.
    for (const std::string file : std::span(XmlFiles).subspan(1))
        EXPECT_EQ(Cleanly("fmt -o - " + file).out, folder.Read(file));
}

TEST_F(Version1, MeansTheSameInEverySpelling)
{
    const std::string dump = Cleanly("dump g").out;
    const std::string startLog = Tenon("run g --headless --frames 1").err;
    for (const auto& [name, respell] : ListSpellings())
    {
        SCOPED_TRACE(name);
        for (const std::string file : XmlFiles)
            folder.Write(file, respell(ReadFile(SourceFolder() / "tests/fixtures/v1" / file.substr(2))));
        EXPECT_TRUE(Cleanly("dump g").out == dump);
        EXPECT_EQ(Tenon("run g --headless --frames 1").err, startLog);
        EXPECT_EQ(Tenon("run g --headless --replay g/play.replay").err, folder.Read("g/expected.log"));
        Cleanly("fmt g/scenes/main.xml");
        EXPECT_TRUE(Cleanly("dump g").out == dump);
    }
}

TEST_F(Typing, WhatIsAmbiguousIsNamedInEveryKindOfFile)
{
    for (const auto& [value, cause] : std::map<std::string, std::string>{
             {"1,5", "has a comma"}, {"NaN", "NaN and infinity"}, {"-inf", "NaN and infinity"}, {"1e99", "too large"}})
    {
        const auto isRefused = AllOf(HasSubstr(":2: error: "), HasSubstr(cause));
        EXPECT_THAT(OfComponent("<Transform posX='" + value + "'/>"), isRefused);
        EXPECT_THAT(OfComponent("<Camera order='" + value + "'/>"), isRefused);
        EXPECT_THAT(OfComponent("<ParticleSystem><palette><Item r='" + value + "'/></palette></ParticleSystem>"),
                    isRefused);
        EXPECT_THAT(Complaints("<GameObject prefab='assets/Car.prefab'><Light range='" + value + "'/></GameObject>"),
                    isRefused);
        EXPECT_THAT(OfMaterial("metallic='" + value + "'"), isRefused);
        EXPECT_THAT(OfSettings("<Physics gravityY='" + value + "'/>"), isRefused);
        EXPECT_THAT(OfSettings("<Window width='" + value + "'/>"), isRefused);
        EXPECT_THAT(OfSettings("<Input deadZone='" + value + "'/>"), isRefused);
    }
    for (const char* file : {"scenes/main.xml", "project.xml", "assets/Brick.material", "assets/Car.prefab"})
    {
        const std::string text = folder.Read(file);
        EXPECT_THAT(Complaints(file, "\n<!-- caf\xe9 -->" + text),
                    HasSubstr(":2: error: this line is not valid UTF-8"));
        EXPECT_THAT(Complaints(file, "<?xml version='1.0' encoding='Windows-1252'?>\n<!-- café -->" + text),
                    HasSubstr(":2: warning: the file is declared as Windows-1252, but looks like UTF-8"));
        EXPECT_THAT(Complaints(file, "<!DOCTYPE a [<!ENTITY b SYSTEM 'project.xml'>]>" + text),
                    HasSubstr(":1: error: a DOCTYPE is not allowed"));
    }
}

TEST_F(Typing, AConflictMarkerIsNamedAtItsLineWhereverItIs)
{
    const auto isMarkerAt = [](int line)
    { return HasSubstr(fmt::format(":{}: error: this line is a git conflict marker", line)); };
    const auto conflict = [](const std::string& text)
    { return fmt::format("<<<<<<< HEAD\n{0}\n=======\n{0}\n>>>>>>> theirs\n", text); };
    folder.Write("assets/a.texture", "<Texture version='1'/>");
    folder.Write("assets/level.xml", "<Scene version='1'/>");
    for (const char* file : {"scenes/main.xml", "project.xml", "assets/Brick.material", "assets/Car.prefab",
                             "assets/a.texture", "assets/level.xml"})
    {
        const std::string text = conflict(folder.Read(file));
        EXPECT_THAT(Complaints(file, text), isMarkerAt(1)) << file;
        EXPECT_THAT(Complaints(file, "\xef\xbb\xbf" + text), isMarkerAt(1)) << file;
        EXPECT_THAT(Complaints(file, "<!-- a -->\r\n" + Replaced(text, "\n", "\r\n")), isMarkerAt(2)) << file;
    }
    EXPECT_THAT(OfComponent("<Light\n" + conflict("range='1'") + "/>"), isMarkerAt(3));
    EXPECT_THAT(OfComponent("<Text text='one\n" + conflict("two") + "'/>"), isMarkerAt(3));
    EXPECT_EQ(OfComponent("<Text text='<<<<<<< back'/>"), "");
    folder.Write("r", "tenon-replay 1\n" + conflict("size 8 8"));
    EXPECT_THAT(Tenon("run --headless --replay r").err, isMarkerAt(2));
}

TEST_F(Typing, WhatHasNoEffectIsNamed)
{
    EXPECT_THAT(OfSettings("Window width='9'/>"), HasSubstr(":2: warning: text in <Project> is ignored"));
    EXPECT_THAT(OfComponent("<Light lightType='77'/>"), HasSubstr("77 is not one of Directional, Point, Spot"));
    EXPECT_THAT(OfMaterial("blend='9'"), HasSubstr("9 is not one of Opaque"));
    EXPECT_THAT(OfComponent("Light/>"), HasSubstr(":2: warning: an unnamed object: text in an object is kept but not"));
    EXPECT_THAT(Complaints("GameObject name='a'/>"), HasSubstr(":2: warning: text in <Scene> is kept but not read"));
    EXPECT_THAT(Complaints("<GameObject source='Aerial' on-prefab='remove'/>"),
                AllOf(HasSubstr("`source` has no effect without `instance`"), HasSubstr("`on-prefab` has no effect")));
    EXPECT_EQ(Complaints("<GameObject parent=' '/>"), "");
    EXPECT_THAT(Complaints("scenes/main.xml", "<Scene version='1'>\r\r<Light/>\r</Scene>"), HasSubstr("main.xml:3: "));
}

TEST_F(Typing, ALayersNameComesBeforeANumberThatItLooksLike)
{
    folder.Write("project.xml",
                 "<Project version='1'><Layer index='5' name='1F'/><Layer index='6' name='2'/></Project>");
    folder.Write("scenes/main.xml",
                 "<Scene version='1'><GameObject name='a' layer='1F'/><GameObject name='b' layer='2'/></Scene>");
    const Outcome dump = Cleanly("dump .");
    EXPECT_EQ(dump.Object("a").at("layer"), 5);
    EXPECT_EQ(dump.Object("b").at("layer"), 2);
}

TEST_F(Typing, ASlipGetsASuggestion)
{
    EXPECT_THAT(Complaints("scenes/main.xml", "\n<Scene verison='1'/>"), Suggests("version"));
    EXPECT_THAT(Complaints("<GameObjcet/>"), Suggests("GameObject"));
    EXPECT_THAT(Complaints("<GameObject nmae='a'/>"), Suggests("name"));
    EXPECT_THAT(Complaints("<GameObject name='Horse'/><GameObject parent='Hrose'/>"), Suggests("Horse"));
    EXPECT_THAT(Complaints("<GameObject name='Hill'><Billboard scatter.terrain='Hil'/></GameObject>"),
                Suggests("Hill"));
    EXPECT_THAT(OfComponent("<Rigidboby/>"), Suggests("Rigidbody"));
    EXPECT_THAT(OfComponent("<Scirpt type='Door'/>"), Suggests("Script"));
    EXPECT_THAT(OfComponent("<Rigidbody mas='1'/>"), Suggests("mass"));
    EXPECT_THAT(OfComponent("<Light lightType='Ponit'/>"), Suggests("Point"));
    EXPECT_THAT(OfComponent("<Animator><states><item/></states></Animator>"), Suggests("Item"));
    EXPECT_THAT(OfComponent("<MeshRenderer mesh='Shpere'/>"), Suggests("Sphere"));
    EXPECT_THAT(OfComponent("<MeshRenderer material='assets/Brik.material'/>"), Suggests("Brick.material"));
    EXPECT_THAT(OfComponent("<MeshRenderer material='Asets/Brik.material'/>"), Suggests("assets/Brick.material"));
    EXPECT_THAT(OfComponent("<MeshRenderer material='Brik'/>"), Suggests("Brick"));
    EXPECT_THAT(Complaints("<GameObject prefab='assets/Cra.prefab'/>"), Suggests("Car.prefab"));
    const std::string taxi = "<GameObject name='Taxi' prefab='assets/Car.prefab'>";
    EXPECT_THAT(Complaints(taxi + "<Lihgt/></GameObject>"), Suggests("Light"));
    EXPECT_THAT(Complaints(taxi + "</GameObject><GameObject instance='Taxi' source='Aeriel'/>"), Suggests("Aerial"));
    EXPECT_THAT(OfMaterial("metalic='1'"), Suggests("metallic"));
    EXPECT_THAT(Complaints("assets/Brick.material", "\n<Materail version='1'/>"), Suggests("Material"));
    EXPECT_THAT(Complaints("project.xml", "\n<project version='1'/>"), Suggests("Project"));
    EXPECT_THAT(OfSettings("<Windw/>"), Suggests("Window"));
    EXPECT_THAT(Complaints("project.xml", "<Project version='1' startScene='scenes/mian.xml'/>"),
                HasSubstr("did you mean 'main.xml'"));
    EXPECT_THAT(Tenon("run --headless --frames 1 --scene mian").err, HasSubstr("did you mean 'main.xml'"));
    folder.Write("scenes/Loud.XML", "<Scene version='1'/>");
    EXPECT_THAT(Complaints("scenes/Loud.XML", "<Scene version='1'>\n<GameObjcet/></Scene>"), Suggests("GameObject"));
    Cleanly("run --headless --frames 1 --scene Loud.XML");
    Cleanly("run --headless --frames 1 --scene 'scenes\\main.xml'");
}

TEST_F(Typing, AnyTextInANameSurvivesSavesDumpsAndLogs)
{
    const std::string name = " <a> & \"b\" 'c'\r\n\t{} {0} %s %n \\ 한 ";
    const std::string typed = " &lt;a> &amp; &quot;b&quot; &apos;c'&#13;&#10;&#9;{} {0} %s %n \\ 한 ";
    folder.Write("scripts/Door.cpp", R"(#include <tenon/Tenon.h>
        using namespace tenon;
        struct Door : MonoBehaviour {
            void Start() override {
                Log::Info(GetGameObject()->GetName());
                GameObject::Create(GetGameObject()->GetName() + "2");
                SceneManager::SaveScene("saved");
                throw std::runtime_error("jammed");
            }
        };
        REGISTER_SCRIPT(Door, "Door");)");
    folder.Write("scenes/main.xml", fmt::format(R"(<Scene version="1"><GameObject name="child" parent="{0}"/>
        <GameObject name="{0}"><Script type="Door"/><Script type="Dor"/></GameObject></Scene>)",
                                                typed));
    EXPECT_THAT(Tenon("run --headless --frames 1").err,
                AllOf(HasSubstr("'" + name + "': the script 'Dor' is missing (did you mean 'Door'?)"),
                      HasSubstr('\n' + name + '\n'), HasSubstr("Door::Start on '" + name + "'")));
    Cleanly("fmt scenes/saved.xml");
    const Outcome dump = Tenon("dump scenes/saved.xml");
    EXPECT_EQ(dump.Object("child").at("parent"), dump.Object(name).at("id"));
    EXPECT_EQ(dump.Object(name + '2').at("parent"), nullptr);
}

} // namespace tenon::test
