find_package(nlohmann_json REQUIRED)
find_package(Threads REQUIRED)

tenon_add_module(project STATIC
    SOURCES
        BuildFolder.cpp BuildRecord.cpp CompilerCommands.cpp DependencyFile.cpp EditorCommands.cpp FolderSeal.cpp
        InputReader.cpp NewProject.cpp OwnLibraries.cpp PrecompiledHeader.cpp Project.cpp ScriptBuild.cpp
        ScriptSources.cpp ScriptToolchain.cpp
        watch/BackgroundBuild.cpp watch/FolderWatcherLinux.cpp
    PUBLIC tenon_core tenon_input
    PRIVATE tenon_document nlohmann_json::nlohmann_json Threads::Threads)

# What a project's scripts are compiled with and linked against.
set(script_flags "")
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    # Otherwise a reloaded library would share its inline statics with the one before it.
    list(APPEND script_flags -fno-gnu-unique)
endif()
if(TENON_SANITIZE)
    list(APPEND script_flags -fsanitize=${TENON_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer)
endif()

set(script_libraries "")
foreach(module core reflect scene assets input graphics physics animation ui audio)
    list(APPEND script_libraries $<TARGET_FILE_NAME:tenon_${module}>)
    add_dependencies(tenon_project tenon_${module})
endforeach()
get_target_property(fmt_type fmt::fmt TYPE)
if(fmt_type STREQUAL "SHARED_LIBRARY")
    # By its soname, which outlasts an update of the package.
    list(APPEND script_libraries $<TARGET_SONAME_FILE:fmt::fmt>)
else()
    list(APPEND script_libraries $<TARGET_FILE:fmt::fmt>)
endif()

function(tenon_write_toolchain file engine_headers)
    set(fmt_headers $<TARGET_PROPERTY:fmt::fmt,INTERFACE_INCLUDE_DIRECTORIES>)
    file(GENERATE OUTPUT ${file} CONTENT "\
# What a project's scripts are built with. Paths start from this folder, and semicolons divide a list.
compiler=${CMAKE_CXX_COMPILER}
flags=${script_flags}
includes=${engine_headers};${fmt_headers}
libraries=${script_libraries}
")
endfunction()

tenon_write_toolchain(${CMAKE_LIBRARY_OUTPUT_DIRECTORY}/toolchain.txt ${PROJECT_SOURCE_DIR}/include)
if(TENON_INSTALL)
    tenon_write_toolchain(${CMAKE_CURRENT_BINARY_DIR}/toolchain.txt ../../include)
    install(FILES ${CMAKE_CURRENT_BINARY_DIR}/toolchain.txt DESTINATION ${TENON_ENGINE_DIR})
endif()
