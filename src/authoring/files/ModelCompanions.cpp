#include "ModelCompanions.h"

#include "Files.h"
#include "Paths.h"
#include "Spelling.h"

#include <nlohmann/json.hpp>

#include <charconv>
#include <cstring>
#include <set>
#include <sstream>

namespace tenon::editor
{
namespace
{

namespace fs = std::filesystem;

std::string DecodeUri(std::string uri)
{
    for (std::size_t at = 0; (at = uri.find('%', at)) != std::string::npos && at + 2 < uri.size(); ++at)
        if (unsigned char byte = 0; std::from_chars(&uri[at + 1], &uri[at + 3], byte, 16).ptr == &uri[at + 3])
            uri.replace(at, 3, 1, static_cast<char>(byte));
    return uri;
}

void ListInGltf(std::string_view bytes, std::set<fs::path>& names)
{
    if (constexpr std::size_t HeaderSize = 20; bytes.starts_with("glTF") && bytes.size() > HeaderSize)
    {
        std::uint32_t length = 0;
        std::memcpy(&length, &bytes[12], sizeof length);
        bytes = bytes.substr(HeaderSize, length);
    }
    const nlohmann::json gltf = nlohmann::json::parse(bytes, nullptr, false);
    for (const char* list : {"buffers", "images"})
        for (const nlohmann::json& item : gltf.contains(list) ? gltf[list] : nlohmann::json())
            if (item.contains("uri") && item["uri"].is_string())
                names.insert(DecodeUri(item["uri"]));
}

/// Both an OBJ and its material library name a file in the last word of a line.
void ListInLines(const std::string& text, std::string_view keyword, std::set<fs::path>& names)
{
    std::istringstream lines(text);
    for (std::string line; std::getline(lines, line);)
        if (const std::string_view words = Trim(line); words.starts_with(keyword))
            names.insert({Trim(words.substr(words.find(' ') + 1)), words.substr(words.rfind(' ') + 1)});
}

} // namespace

std::vector<fs::path> ListCompanions(const fs::path& model)
{
    const auto isBeside = [&](const fs::path& name)
    {
        return !name.empty() && name.is_relative() && *name.lexically_normal().begin() != ".." &&
               IsFile(model.parent_path() / name);
    };
    const std::string extension = model.extension().string();
    std::set<fs::path> names;
    if (EqualsIgnoringCase(extension, ".gltf") || EqualsIgnoringCase(extension, ".glb"))
        ListInGltf(ReadFile(model), names);
    else if (EqualsIgnoringCase(extension, ".obj"))
    {
        ListInLines(ReadFile(model), "mtllib", names);
        for (const fs::path& library : std::set(names))
            if (isBeside(library))
                ListInLines(ReadFile(model.parent_path() / library), "map_", names);
    }
    std::erase_if(names, [&](const fs::path& name) { return !isBeside(name); });
    return {names.begin(), names.end()};
}

} // namespace tenon::editor
