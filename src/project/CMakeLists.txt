find_package(Threads REQUIRED)

tenon_add_module(project STATIC
    SOURCES
        BuildFolder.cpp BuildRecord.cpp DependencyFile.cpp NewProject.cpp Project.cpp ScriptBuild.cpp ScriptSources.cpp
        ScriptToolchain.cpp InputReader.cpp
    PUBLIC tenon_core tenon_input
    PRIVATE tenon_document Threads::Threads)

# What a project's scripts are compiled with and linked against.
set(script_flags "")
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    # Otherwise a reloaded library would share its inline statics with the one before it.
    list(APPEND script_flags -fno-gnu-unique)
endif()
if(TENON_SANITIZE)
    list(APPEND script_flags -fsanitize=${TENON_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer)
endif()

get_target_property(fmt_include_folders fmt::fmt INTERFACE_INCLUDE_DIRECTORIES)
set(script_include_folders ${PROJECT_SOURCE_DIR}/include ${fmt_include_folders})

set(script_libraries "")
foreach(module core reflect scene assets input graphics physics ui audio)
    list(APPEND script_libraries ${CMAKE_LIBRARY_OUTPUT_DIRECTORY}/libtenon_${module}${CMAKE_SHARED_LIBRARY_SUFFIX})
    add_dependencies(tenon_project tenon_${module})
endforeach()
get_target_property(fmt_library fmt::fmt LOCATION)
list(APPEND script_libraries ${fmt_library})

configure_file(EngineBuild.h.in EngineBuild.h @ONLY)
target_include_directories(tenon_project PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
