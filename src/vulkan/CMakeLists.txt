find_package(Vulkan 1.3 REQUIRED GLOBAL COMPONENTS glslc)

# Each shader becomes a list of SPIR-V words, which a source file includes.
foreach(shader Mesh.vert Mesh.frag)
    set(source ${CMAKE_CURRENT_SOURCE_DIR}/shaders/${shader})
    set(words ${CMAKE_CURRENT_BINARY_DIR}/${shader}.inc)
    add_custom_command(OUTPUT ${words}
        COMMAND Vulkan::glslc --target-env=vulkan1.2 -O -Werror -mfmt=num -MD -MF ${words}.d -o ${words} ${source}
        DEPENDS ${source}
        DEPFILE ${words}.d
        COMMENT "Compiling ${shader}"
        VERBATIM)
    list(APPEND shader_words ${words})
endforeach()
add_custom_target(tenon_vulkan_spirv DEPENDS ${shader_words})
add_dependencies(generated_sources tenon_vulkan_spirv)

tenon_add_module(vulkan STATIC
    SOURCES
        Renderer.cpp
        gpu/Api.cpp gpu/Commands.cpp gpu/Device.cpp gpu/Frame.cpp gpu/Instance.cpp gpu/MeshCache.cpp gpu/MeshPass.cpp
        gpu/Readback.cpp gpu/RenderTarget.cpp gpu/Resources.cpp gpu/Swapchain.cpp
    PUBLIC tenon_frame_packet Vulkan::Headers
    PRIVATE Vulkan::Vulkan)
target_include_directories(tenon_vulkan PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
add_dependencies(tenon_vulkan tenon_vulkan_spirv)
