cmake_minimum_required(VERSION 3.25)
project(Tenon VERSION 0.1.0 DESCRIPTION "A C++20 game engine with Unity's object model" LANGUAGES CXX)

option(TENON_BUILD_TESTS "Build the tests and benchmarks" ${PROJECT_IS_TOP_LEVEL})
set(TENON_SANITIZE "" CACHE STRING "Sanitizers to build with, as -fsanitize takes them")

include(cmake/Toolchain.cmake)
include(cmake/Modules.cmake)

# A module may depend only on those above it.
add_subdirectory(src/core)
add_subdirectory(src/reflect)
add_subdirectory(src/document)
add_subdirectory(src/scene)
add_subdirectory(src/shaders)
add_subdirectory(src/assets)
add_subdirectory(src/input)
add_subdirectory(src/graphics)
add_subdirectory(src/vulkan)
add_subdirectory(src/window)
add_subdirectory(src/project)
add_subdirectory(src/runtime)
add_subdirectory(apps/cli)

if(TENON_BUILD_TESTS)
    enable_testing()
    add_subdirectory(tests)
    add_subdirectory(bench)
endif()
