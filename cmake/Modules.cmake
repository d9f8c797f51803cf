# Whatever a source file includes and the build writes; the linter needs these and no other target.
add_custom_target(generated_sources)

# tenon_install(TARGET FOLDER)
#
# For the installation and for exported games, which copy the file as it was built.
function(tenon_install target folder)
    set(rpath "$ORIGIN")
    if(NOT folder STREQUAL TENON_ENGINE_DIR)
        string(APPEND rpath /../${TENON_ENGINE_DIR})
    endif()
    set_target_properties(${target} PROPERTIES
        BUILD_WITH_INSTALL_RPATH ON INSTALL_RPATH ${rpath} INSTALL_RPATH_USE_LINK_PATH ON)
    if(TENON_INSTALL)
        install(TARGETS ${target} DESTINATION ${folder})
    endif()
endfunction()

# tenon_batch_sources(TARGET [files to compile alone...])
#
# Compiles eight files at a time, since a small one spends most of its time in the headers that they share.
function(tenon_batch_sources target)
    set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 8)
    set_source_files_properties(${ARGN} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endfunction()

# tenon_add_module(NAME SHARED|STATIC|OBJECT SOURCES ... [ALONE sources...] [PUBLIC libraries...] [PRIVATE libraries...])
#
# Makes the library tenon_NAME from the current folder. Its internal headers are visible only to targets that link
# it, and it may leave no symbol undefined, so a dependency that was not declared fails to build.
# Modules that scripts call are SHARED, so that the engine and a script library see one copy of them.
# ALONE sources stay out of the batches: Highway's include themselves, and GCC warns of a file-local member type in one.
function(tenon_add_module name linkage)
    cmake_parse_arguments(PARSE_ARGV 2 arg "" "" "SOURCES;ALONE;PUBLIC;PRIVATE")
    set(target tenon_${name})
    add_library(${target} ${linkage} ${arg_SOURCES} ${arg_ALONE})
    tenon_batch_sources(${target} ${arg_ALONE})
    target_include_directories(${target} PUBLIC ${PROJECT_SOURCE_DIR}/include ${CMAKE_CURRENT_SOURCE_DIR})
    target_link_libraries(${target} PUBLIC ${arg_PUBLIC} PRIVATE ${arg_PRIVATE})
    if(linkage STREQUAL "SHARED")
        target_compile_options(${target} PRIVATE -fno-semantic-interposition -fvisibility-inlines-hidden)
        target_link_options(${target} PRIVATE LINKER:-Bsymbolic-functions)
        # Clang leaves the sanitizers' symbols for the program to define.
        if(NOT (TENON_SANITIZE AND CMAKE_CXX_COMPILER_ID STREQUAL Clang))
            target_link_options(${target} PRIVATE LINKER:--no-undefined)
        endif()
        set_property(GLOBAL APPEND PROPERTY TENON_SHARED_MODULES ${target})
        tenon_install(${target} ${TENON_ENGINE_DIR})
    endif()
endfunction()

# tenon_precompile_system_headers(TARGET [more headers...])
#
# Never one of the project's own: ccache would hand another checkout a copy that names this one's files.
function(tenon_precompile_system_headers target)
    target_precompile_headers(${target} PRIVATE
        <algorithm> <atomic> <chrono> <cmath> <deque> <filesystem> <fmt/core.h> <functional> <map> <memory> <mutex>
        <optional> <queue> <set> <span> <unordered_map> <variant> ${ARGN})
endfunction()
