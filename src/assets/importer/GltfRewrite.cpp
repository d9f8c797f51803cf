#include "GltfRewrite.h"

#include <tenon/core/Error.h>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <charconv>
#include <map>

namespace tenon::importer
{
namespace
{

using Json = nlohmann::json;

/// A GLB begins with its magic, version and length, and then its JSON's length and type.
constexpr std::size_t FileLengthAt = 8;
constexpr std::size_t JsonLengthAt = 12;
constexpr std::size_t JsonAt = 20;

std::size_t ReadWord(std::string_view bytes, std::size_t offset)
{
    std::size_t word = 0;
    for (std::size_t i = 4; i-- > 0;)
        word = word << 8U | static_cast<std::uint8_t>(bytes[offset + i]);
    return word;
}

void WriteWord(std::string& bytes, std::size_t offset, std::size_t word)
{
    for (std::size_t i = 0; i < 4; ++i)
        bytes[offset + i] = static_cast<char>(word >> (8 * i));
}

/// An empty list if it is absent.
Json& ListOf(Json& owner, const char* name)
{
    static Json none = Json::array();
    return owner.contains(name) ? owner[name] : none;
}

void RefuseUnreadable(Json& gltf)
{
    for (const Json& extension : ListOf(gltf, "extensionsRequired"))
        for (const char* unreadable : {"EXT_meshopt_compression", "KHR_meshopt_compression", "KHR_texture_basisu",
                                       "EXT_texture_webp", "EXT_mesh_gpu_instancing"})
            if (extension == unreadable)
                throw Error(fmt::format("it needs the extension {}; export it without", unreadable));

    constexpr int FloatComponents = 5126;
    for (Json& mesh : ListOf(gltf, "meshes"))
        for (const Json& primitive : ListOf(mesh, "primitives"))
            for (const char* name : {"POSITION", "NORMAL", "TANGENT", "TEXCOORD_0"})
                if (const Json& attributes = primitive.at("attributes");
                    attributes.contains(name) &&
                    gltf.at("accessors").at(attributes[name].get<std::size_t>()).at("componentType") != FloatComponents)
                    throw Error(fmt::format("its {} values are quantized; export them as floats", name));
}

void DecodeUri(Json& owner)
{
    const std::string uri = owner.value("uri", "data:");
    if (uri.starts_with("data:"))
        return;
    std::string path;
    for (std::size_t i = 0; i < uri.size(); ++i)
    {
        std::uint8_t code = 0;
        const bool isEscape = uri[i] == '%' && i + 2 < uri.size() &&
                              std::from_chars(&uri[i + 1], &uri[i + 3], code, 16).ptr == &uri[i + 3];
        path += isEscape ? static_cast<char>(code) : uri[i];
        i += isEscape ? 2 : 0;
    }
    owner["uri"] = path;
}

void FoldEmissiveStrength(Json& material)
{
    const Json::json_pointer place("/extensions/KHR_materials_emissive_strength/emissiveStrength");
    const double strength = material.value(place, 1.0);
    for (Json& channel : ListOf(material, "emissiveFactor"))
        channel = channel.get<double>() * strength;
    if (material.contains("extensions"))
        material["extensions"].erase("KHR_materials_emissive_strength");
}

/// Assimp ties a bone to its node by name alone, and so do clips.
void NameMovingNodesApart(Json& gltf)
{
    std::map<std::string, int> uses;
    for (const Json& node : ListOf(gltf, "nodes"))
        ++uses[node.value("name", "")];
    const auto nameApart = [&](std::size_t index, const char* fallback)
    {
        Json& node = gltf.at("nodes").at(index);
        if (const std::string name = node.value("name", ""); name.empty() || uses[name] > 1)
            node["name"] = fmt::format("{}.{}", name.empty() ? fallback : name, index);
    };
    for (Json& skin : ListOf(gltf, "skins"))
        for (const Json& joint : ListOf(skin, "joints"))
            nameApart(joint, "Joint");
    for (Json& animation : ListOf(gltf, "animations"))
        for (const Json& channel : ListOf(animation, "channels"))
            if (const auto node = channel.value(Json::json_pointer("/target/node"), SIZE_MAX);
                node < ListOf(gltf, "nodes").size())
                nameApart(node, "Node");
}

std::string RewriteJson(std::string_view text, std::string_view chunk, SourceFiles& files, GltfClips& clips)
{
    try
    {
        Json gltf = Json::parse(text.substr(0, text.find('\0')));
        RefuseUnreadable(gltf);
        for (const char* list : {"buffers", "images"})
            for (Json& item : ListOf(gltf, list))
                DecodeUri(item);
        for (Json& material : ListOf(gltf, "materials"))
            FoldEmissiveStrength(material);
        NameMovingNodesApart(gltf);
        clips = ReadGltfClips(gltf, chunk, files);
        gltf.erase("animations");
        if (!gltf.contains("scene") && !ListOf(gltf, "scenes").empty())
            gltf["scene"] = 0;
        return gltf.dump(-1, ' ', false, Json::error_handler_t::replace);
    }
    catch (const Json::exception& problem)
    {
        const std::string_view cause = problem.what();
        throw Error(fmt::format("its JSON is damaged: {}", cause.substr(cause.find(' ') + 1)));
    }
}

} // namespace

bool IsGlb(std::string_view bytes)
{
    return bytes.starts_with("glTF");
}

std::string RewriteGltf(std::string_view bytes, SourceFiles& files, GltfClips& clips)
{
    if (!IsGlb(bytes))
        return RewriteJson(bytes, {}, files, clips);
    if (bytes.size() < JsonAt || ReadWord(bytes, FileLengthAt) > bytes.size() ||
        ReadWord(bytes, JsonLengthAt) > bytes.size() - JsonAt)
        throw Error(fmt::format("the file is cut short: it has {} bytes, and its header promises more", bytes.size()));

    const std::size_t oldLength = ReadWord(bytes, JsonLengthAt);
    const std::string_view rest = bytes.substr(std::min(bytes.size(), JsonAt + (oldLength + 3) / 4 * 4));
    const std::string_view chunk = rest.substr(std::min(rest.size(), JsonAt - JsonLengthAt));
    std::string json = RewriteJson(bytes.substr(JsonAt, oldLength), chunk, files, clips);
    json.resize((json.size() + 3) / 4 * 4, ' ');
    std::string glb(bytes.substr(0, JsonAt));
    glb.append(json).append(rest);
    WriteWord(glb, FileLengthAt, glb.size());
    WriteWord(glb, JsonLengthAt, json.size());
    return glb;
}

} // namespace tenon::importer
