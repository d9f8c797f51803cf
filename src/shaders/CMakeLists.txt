# The GLSL that a user's shader is joined to, as a list of names and texts which a source file includes.
file(GLOB glsl_files CONFIGURE_DEPENDS glsl/*)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${glsl_files})
set(glsl_entries "")
foreach(path ${glsl_files})
    cmake_path(GET path FILENAME name)
    file(READ ${path} text)
    string(APPEND glsl_entries "{\"${name}\", R\"glsl(${text})glsl\"},\n")
endforeach()
file(CONFIGURE OUTPUT EngineGlsl.inc CONTENT "@glsl_entries@" @ONLY)

tenon_add_module(shaders STATIC
    SOURCES Glslc.cpp ShaderCache.cpp ShaderSource.cpp UserShader.cpp
    PUBLIC tenon_asset_data)
target_include_directories(tenon_shaders PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
