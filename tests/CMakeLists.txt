find_package(GTest REQUIRED)
include(GoogleTest)

# Tests are many and run briefly, so they are compiled for speed of building; the engine under them is optimised.
add_compile_options(-O0 -g0)

add_library(test_support STATIC support/LogCapture.cpp support/TempFolder.cpp)
target_include_directories(test_support PUBLIC support)
target_link_libraries(test_support PUBLIC tenon_core GTest::gmock GTest::gtest)
target_precompile_headers(test_support PRIVATE <gmock/gmock.h> <gtest/gtest.h> <filesystem> <fmt/core.h>)

# Replaces operator new, so only the suites that count link it.
add_library(allocation_counter OBJECT support/CountAllocations.cpp)

# The suites that need no GPU, display or compiler; they also run under the sanitizers.
add_custom_target(sanitized_tests)
add_custom_target(sanitized_core_tests)
add_dependencies(sanitized_tests sanitized_core_tests)

# tenon_add_tests(NAME [SANITIZED] SOURCES ... LIBRARIES ...) makes the program NAME_tests.
function(tenon_add_tests name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "SANITIZED" "" "SOURCES;LIBRARIES")
    set(target ${name}_tests)
    add_executable(${target} ${arg_SOURCES})
    target_link_libraries(${target} PRIVATE test_support GTest::gtest_main ${arg_LIBRARIES})
    target_precompile_headers(${target} REUSE_FROM test_support)
    target_compile_options(${target} PRIVATE -fPIC)
    set(label ${name})
    if(name MATCHES "^(core|document|scene)$")
        set(label sanitized-core)
        add_dependencies(sanitized_core_tests ${target})
    elseif(arg_SANITIZED)
        set(label sanitized)
        add_dependencies(sanitized_tests ${target})
    endif()
    gtest_discover_tests(${target} DISCOVERY_MODE PRE_TEST PROPERTIES LABELS ${label})
endfunction()

set_source_files_properties(support/TempFolder.cpp PROPERTIES
    COMPILE_DEFINITIONS TENON_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

# Files as a release wrote them, which every later one must open. If this fails, undo the edit.
add_test(NAME Fixtures.AreFrozen COMMAND sha256sum --check --quiet fixtures/Frozen.sha256
    WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})

add_subdirectory(core)
add_subdirectory(document)
add_subdirectory(scene)
add_subdirectory(shaders)
add_subdirectory(assets)
add_subdirectory(graphics)
add_subdirectory(physics)
add_subdirectory(vulkan)
add_subdirectory(animation)
add_subdirectory(input)
add_subdirectory(audio)
add_subdirectory(ui)
add_subdirectory(window)
add_subdirectory(project)
add_subdirectory(runtime)
add_subdirectory(testing)
add_subdirectory(cli)
add_subdirectory(shipping)
add_subdirectory(docs)
add_subdirectory(tools)
add_subdirectory(fuzz)
if(TENON_EDITOR)
    add_subdirectory(host)
    add_subdirectory(authoring)
    add_subdirectory(editor)
endif()
