#include "GltfFile.h"

#include <map>

namespace tenon::test
{
namespace
{

std::string Word(std::size_t number)
{
    const auto word = static_cast<std::uint32_t>(number);
    return {reinterpret_cast<const char*>(&word), sizeof word};
}

std::size_t Add(Json& list, const Json& item)
{
    list.push_back(item);
    return list.size() - 1;
}

} // namespace

GltfFile::GltfFile()
    : json(Json::parse(R"({"asset": {"version": "2.0"}, "scene": 0, "scenes": [{"nodes": [0]}],
        "nodes": [{"name": "Sail", "mesh": 0}], "materials": [{"name": "Canvas"}],
        "meshes": [{"name": "Cloth", "primitives": [{"material": 0}]}]})"))
{
    Attributes()["POSITION"] = AddFloats("VEC3", {0, 0, 0, 2, 0, 0, 0, 1, 0});
    Attributes()["NORMAL"] = AddFloats("VEC3", {0, 0, 1, 0, 0, 1, 0, 0, 1});
    Attributes()["TEXCOORD_0"] = AddFloats("VEC2", {0, 1, 1, 1, 0, 0});
}

std::size_t GltfFile::AddView(std::string_view bytes)
{
    const Json view{{"buffer", 0}, {"byteOffset", buffer.size()}, {"byteLength", bytes.size()}};
    buffer += bytes;
    buffer.resize((buffer.size() + 3) / 4 * 4);
    return Add(json["bufferViews"], view);
}

std::size_t GltfFile::AddAccessor(const std::string& type, int componentType, std::size_t count, std::string_view bytes)
{
    const Json accessor{
        {"bufferView", AddView(bytes)}, {"type", type}, {"componentType", componentType}, {"count", count}};
    return Add(json["accessors"], accessor);
}

std::size_t GltfFile::AddFloats(const std::string& type, const std::vector<float>& values)
{
    const std::map<std::string, std::size_t> widths{{"SCALAR", 1}, {"VEC2", 2}, {"VEC3", 3}, {"VEC4", 4}, {"MAT4", 16}};
    return AddAccessor(type, 5126, values.size() / widths.at(type),
                       {reinterpret_cast<const char*>(values.data()), values.size() * sizeof(float)});
}

std::size_t GltfFile::AddTexture(const Json& image)
{
    const Json texture{{"source", Add(json["images"], image)}};
    return Add(json["textures"], texture);
}

Json& GltfFile::AddTrack(const std::string& clip, int node, const std::string& path, const std::vector<float>& times,
                         const std::vector<float>& values)
{
    const Json sampler{{"input", AddFloats("SCALAR", times)},
                       {"output", AddFloats(path == "rotation" ? "VEC4" : "VEC3", values)}};
    Json& clips = json["animations"];
    if (clips.empty() || clips.back()["name"] != clip)
        clips.push_back({{"name", clip}});
    Json& samplers = clips.back()["samplers"];
    const Json channel{{"sampler", Add(samplers, sampler)}, {"target", {{"node", node}, {"path", path}}}};
    Add(clips.back()["channels"], channel);
    return samplers.back();
}

void GltfFile::Write(const TempFolder& folder, const std::filesystem::path& name) const
{
    Json whole = json;
    whole["buffers"][0]["byteLength"] = buffer.size();
    if (name.extension() != ".glb")
    {
        whole["buffers"][0]["uri"] = "data.bin";
        folder.Write(name.parent_path() / "data.bin", buffer);
        folder.Write(name, whole.dump());
        return;
    }
    std::string text = whole.dump();
    text.resize((text.size() + 3) / 4 * 4, ' ');
    const std::string chunks = Word(text.size()) + "JSON" + text + Word(buffer.size()) + "BIN" + '\0' + buffer;
    folder.Write(name, "glTF" + Word(2) + Word(12 + chunks.size()) + chunks);
}

} // namespace tenon::test
