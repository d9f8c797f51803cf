#include "Benchmarks.h"
#include "Files.h"
#include "Ids.h"
#include "Measure.h"

#include <tenon/Tenon.h>

#include <pugixml.hpp>

#include <algorithm>
#include <charconv>
#include <cstring>

namespace tenon::bench
{
namespace
{

namespace fs = std::filesystem;

constexpr std::uint32_t ObjectCount = 100'000;

/// As Tenon saves it: trees of ten, each object with a Transform, a MeshRenderer and a script.
void WriteScene(const fs::path& file)
{
    const World world;
    Transform* root = nullptr;
    const Scenario scenario(Workload::Update, ObjectCount);
    for (const Spawn& spawn : scenario.GetObjects())
    {
        GameObject* object = GameObject::Create(spawn.name);
        Transform* transform = object->GetTransform();
        transform->SetLocalPosition(spawn.position);
        transform->SetLocalEulerAngles({0, std::round(spawn.velocity.y * 18), 0});
        if (spawn.index % 10 == 0)
            root = transform;
        else
            transform->SetParent(root, false);
        auto* renderer = object->AddComponent<MeshRenderer>();
        renderer->SetMesh("Cube");
        renderer->SetColor({Random::Value(), Random::Value(), Random::Value()});
        object->AddComponent("PlainMover");
    }
    if (!SceneManager::SaveScene(file.string()))
        throw std::runtime_error("cannot write the scene");
}

/// Knows nothing of the format but how the names of numeric attributes end.
template <class Convert>
double ParseAndConvert(const fs::path& file, Convert convert)
{
    pugi::xml_document xml;
    double sum = 0;
    const auto load = [&]
    {
        xml.load_file(file.c_str());
        for (const pugi::xml_node object : xml.document_element().children())
            for (const pugi::xml_node component : object.children())
                for (const pugi::xml_attribute attribute : component.attributes())
                    if (const char* name = attribute.name(); name[std::strlen(name) - 1] <= 'Z')
                        sum += convert(attribute);
    };
    const double time = TimeInNanoseconds(load);
    if (sum == 0)
        throw std::runtime_error("pugixml found no numbers");
    return time;
}

float WithFromChars(pugi::xml_attribute attribute)
{
    const std::string_view text = attribute.value();
    float value = 0;
    std::from_chars(text.data(), text.data() + text.size(), value);
    return value;
}

double LoadIntoWorld(const fs::path& file)
{
    World world;
    world.SetThreadCount(1);
    const double time = TimeInNanoseconds([&] { world.OpenScene(file.string()); });
    if (SceneManager::GetActiveScene()->GetGameObjects().size() != ObjectCount)
        throw std::runtime_error("the scene did not load");
    return time;
}

} // namespace

void RunLoadBench()
{
    LoadTenonLibrary();
    const fs::path file = fs::temp_directory_path() / ("tenon-bench-" + ToString(RandomId()) + ".xml");
    const double megabytes =
        Isolated([&] { return WriteScene(file), std::vector{static_cast<double>(file_size(file)) / 1e6}; })[0];

    const std::array<std::pair<const char*, std::function<double()>>, 3> ways{
        {{"tenon, into a live world", [&] { return LoadIntoWorld(file); }},
         {"pugixml, parse and as_float",
          [&] { return ParseAndConvert(file, [](pugi::xml_attribute a) { return a.as_float(); }); }},
         {"pugixml, parse and from_chars", [&] { return ParseAndConvert(file, &WithFromChars); }}}};
    std::array<std::vector<double>, ways.size()> samples;
    for (int round = 0; round < 15; ++round)
        for (std::size_t way = 0; way < ways.size(); ++way)
            samples[way].push_back(Isolated([&] { return std::vector{ways[way].second() / 1e6}; })[0]);
    fs::remove(file);

    fmt::print("Loading {} objects from a file of {:.1f} MB, each time in a new process, on one thread.\n"
               "The goal is 1.5 times pugixml's own.\n\n{:<32}{:>10}{:>14}\n",
               ObjectCount, megabytes, "", "median ms", "tenon/this");
    for (std::size_t way = 0; way < ways.size(); ++way)
    {
        // Round by round, so that a change in the machine's speed falls on both sides.
        std::vector<double> ratios(samples[0].size());
        std::ranges::transform(samples[0], samples[way], ratios.begin(), std::divides());
        fmt::print("{:<32}{:>10.1f}{:>14.2f}\n", ways[way].first, Median(samples[way]), Median(ratios));
    }
}

} // namespace tenon::bench
