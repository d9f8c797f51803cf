#include "UserShader.h"

#include "Files.h"
#include "Glslc.h"
#include "ShaderCache.h"
#include "ShaderSource.h"

#include <tenon/core/Error.h>

namespace tenon
{
namespace
{

constexpr std::size_t MaxSourceBytes = 1U << 20U;

SpirV CompileStage(const std::string& source, std::string_view stage, const std::filesystem::path& file,
                   const std::filesystem::path& cacheFolder, Diagnostics& diagnostics)
{
    const ShaderCache cache(cacheFolder, source);
    if (SpirV cached = cache.Read(); !cached.empty())
        return cached;

    SpirV words = RunGlslc(source, stage, file.string(), diagnostics);
    try
    {
        if (!words.empty())
            cache.Write(words);
    }
    catch (const Error& error)
    {
        diagnostics.Warn({file.string()}, fmt::format("it will be compiled again on every run: {}", error.what()));
    }
    return words;
}

} // namespace

std::shared_ptr<const ShaderData> CompileUserShader(const std::filesystem::path& file,
                                                    const std::filesystem::path& cacheFolder, Diagnostics& diagnostics)
{
    try
    {
        const std::string text = ReadFile(file, MaxSourceBytes);
        if (const std::optional<std::size_t> line = FindResourceLine(text))
        {
            diagnostics.Error({file.string(), *line},
                              "a shader cannot declare its own uniforms, samplers, buffers, inputs or outputs; use "
                              "Parameter(0) to Parameter(3), and the material's textures, such as baseColorTexture");
            return nullptr;
        }
        const ShaderSources sources = JoinToEngine(text);
        ShaderData shader{file.string(), {}, CompileStage(sources.fragment, "frag", file, cacheFolder, diagnostics)};
        // Both stages hold the whole file, so the second would only repeat the errors of the first.
        if (!shader.fragment.empty())
            shader.vertex = CompileStage(sources.vertex, "vert", file, cacheFolder, diagnostics);
        if (!shader.vertex.empty())
            return std::make_shared<const ShaderData>(std::move(shader));
    }
    catch (const Error& error)
    {
        diagnostics.Error({file.string()}, error.what());
    }
    return nullptr;
}

} // namespace tenon
