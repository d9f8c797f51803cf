#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace tenon
{

/// What the compiler calls the user's part of a joined source.
inline constexpr std::string_view UserPartName = "UserShader";
inline constexpr std::string_view UserFunctions =
    "'void Vertex(inout VertexData vertex)', 'void Surface(inout SurfaceData surface)' or both";

/// Each is whole: it includes no other file.
struct ShaderSources
{
    std::string vertex;
    std::string fragment;
};

/// Throws an Error if the text has neither a Vertex nor a Surface function.
ShaderSources JoinToEngine(std::string_view userText);

/// The first line that declares a uniform, a buffer, an input or an output, none of which the engine would supply.
std::optional<std::size_t> FindResourceLine(std::string_view userText);

} // namespace tenon
