#include "CliTest.h"

#include <stb_image.h>

#include <sys/wait.h>

namespace tenon::test
{

Json Outcome::Object(const std::string& name) const
{
    const Json dump = Json::parse(out);
    for (const Json& object : dump.at("objects"))
        if (object.at("name") == name)
            return object;
    throw std::runtime_error("the dump has no object " + name);
}

Json Outcome::Component(const std::string& objectName, const std::string& type) const
{
    const Json object = Object(objectName);
    for (const Json& component : object.at("components"))
        if (component.at("type") == type)
            return component;
    throw std::runtime_error(objectName + " has no " + type);
}

// The tests share one precompiled header, and keep it out of the user's cache.
CliTest::CliTest() : _cache("XDG_CACHE_HOME", TENON_BUILD_DIR "/test-cache") {}

Outcome CliTest::Tenon(const std::string& arguments) const
{
    return Shell("tenon " + arguments);
}

Outcome CliTest::Shell(const std::string& commands) const
{
    const std::string command = fmt::format("cd '{}' && PATH='{}/bin':\"$PATH\" && exec >.out 2>.err && {}",
                                            folder.GetPath().string(), TENON_BUILD_DIR, commands);
    const int status = std::system(command.c_str());
    return {WIFEXITED(status) ? WEXITSTATUS(status) : -1, folder.Read(".out"), folder.Read(".err")};
}

Outcome CliTest::Cleanly(const std::string& arguments) const
{
    Outcome outcome = Tenon(arguments);
    EXPECT_EQ(outcome.status, 0) << arguments;
    EXPECT_EQ(outcome.err, "") << arguments;
    return outcome;
}

void CliTest::NewProject(const std::string& objects) const
{
    Cleanly("new g");
    std::string scene = folder.Read("g/scenes/main.xml");
    const std::size_t starter = scene.find("        <Script ");
    scene.erase(starter, scene.find('\n', starter) + 1 - starter);
    std::filesystem::remove(folder / "g/scripts/Turntable.h");
    std::filesystem::remove(folder / "g/tests/TurntableTests.cpp");
    folder.Write("g/scenes/main.xml", scene.insert(scene.rfind("</Scene>"), objects + '\n'));
}

void CliTest::WriteScript(const std::string& name, const std::string& code) const
{
    folder.Write("g/scripts/" + name, fmt::format("{}\n#include <tenon/Tenon.h>\nusing namespace tenon;\n{}\n",
                                                  name.ends_with(".h") ? "#pragma once" : "", code));
}

void CliTest::CopySample(const std::string& name) const
{
    namespace fs = std::filesystem;
    fs::create_directory(folder / name);
    for (const fs::path& part : std::vector<fs::path>(fs::directory_iterator(SourceFolder() / "samples" / name), {}))
        if (part.filename() != ".tenon")
            fs::copy(part, folder / name / part.filename(), fs::copy_options::recursive);
}

void CliTest::CopyVersion1() const
{
    copy(SourceFolder() / "tests/fixtures/v1", folder / "g", std::filesystem::copy_options::recursive);
}

Image CliTest::ReadPng(const std::string& name) const
{
    Image image;
    const std::unique_ptr<stbi_uc, void (*)(void*)> pixels(
        stbi_load((folder / name).c_str(), &image.width, &image.height, nullptr, 4), &stbi_image_free);
    if (!pixels)
        throw std::runtime_error(name + " is not a picture");
    image.rgba.assign(pixels.get(), pixels.get() + image.width * image.height * 4);
    return image;
}

} // namespace tenon::test
