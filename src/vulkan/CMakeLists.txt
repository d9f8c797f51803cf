find_package(Vulkan 1.3 REQUIRED GLOBAL COMPONENTS glslc)

set(shared_glsl ${PROJECT_SOURCE_DIR}/src/shaders/glsl)

# Turns a shader into NAME.inc, a list of SPIR-V words, which a source file includes. Further arguments go to glslc.
macro(tenon_compile_shader name source)
    set(words ${CMAKE_CURRENT_BINARY_DIR}/${name}.inc)
    add_custom_command(OUTPUT ${words}
        COMMAND Vulkan::glslc --target-env=vulkan1.2 -O -Werror -mfmt=num -I ${shared_glsl} ${ARGN}
            -MD -MF ${words}.d -o ${words} ${source}
        DEPENDS ${source}
        DEPFILE ${words}.d
        COMMENT "Compiling ${name}"
        VERBATIM)
    list(APPEND shader_words ${words})
endmacro()

foreach(name Mesh.vert Surface.frag)
    tenon_compile_shader(${name} ${shared_glsl}/${name})
endforeach()
foreach(name
        Ambient.comp BloomExtract.frag BloomSpread.frag Blur.frag Composite.frag Depth.vert Displace.tesc Displace.tese
        Line.frag Line.vert Reflections.comp Screen.vert Sky.frag Sky.vert SkyCapture.comp Sprite.vert
        Terrain.frag Terrain.vert Overlay.frag Overlay.vert)
    tenon_compile_shader(${name} ${CMAKE_CURRENT_SOURCE_DIR}/shaders/${name})
endforeach()
foreach(name BloomExtract.frag Composite.frag)
    tenon_compile_shader(Multisampled${name} ${CMAKE_CURRENT_SOURCE_DIR}/shaders/${name} -DMULTISAMPLED)
endforeach()
add_custom_target(tenon_vulkan_spirv DEPENDS ${shader_words})
add_dependencies(generated_sources tenon_vulkan_spirv)

tenon_add_module(vulkan STATIC
    SOURCES
        PacketCheck.cpp Renderer.cpp
        draw/Bloom.cpp draw/Composite.cpp draw/Compute.cpp draw/DrawRecorder.cpp draw/MeshDraws.cpp
        draw/OverlayPass.cpp draw/PacketBuffers.cpp draw/PixelBudget.cpp draw/Reflections.cpp draw/SceneBuffers.cpp
        draw/Sky.cpp draw/SkyUniforms.cpp draw/SpriteDraws.cpp draw/Stretcher.cpp draw/TerrainDraws.cpp
        draw/Toolkit.cpp draw/ViewRenderer.cpp draw/ViewUniforms.cpp
        gpu/Adapter.cpp gpu/Api.cpp gpu/Commands.cpp gpu/Descriptors.cpp gpu/Device.cpp gpu/FreeList.cpp
        gpu/ImageCopies.cpp gpu/Instance.cpp gpu/Memory.cpp gpu/Mipmaps.cpp gpu/Readback.cpp gpu/Rendering.cpp
        gpu/Resources.cpp gpu/StreamBuffer.cpp gpu/Swapchain.cpp gpu/Uploader.cpp
        store/ColorBleeding.cpp store/GeometryStore.cpp store/InstanceStore.cpp store/Layouts.cpp store/Noise.cpp
        store/Patches.cpp store/Pipelines.cpp store/Programs.cpp store/Samplers.cpp store/TextureStore.cpp
        store/UsedAttributes.cpp
    PUBLIC tenon_frame_packet Vulkan::Headers
    PRIVATE Vulkan::Vulkan)
target_include_directories(tenon_vulkan PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_precompile_headers(tenon_vulkan PRIVATE
    <algorithm> <cmath> <fmt/core.h> <functional> <memory> <optional> <span> <unordered_map> <variant> <vector>)
add_dependencies(tenon_vulkan tenon_vulkan_spirv)
