tenon_add_module(export STATIC
    SOURCES
        CopyFile.cpp Export.cpp ExportFolder.cpp GameData.cpp GameFiles.cpp Libraries.cpp LoadedLibraryPosix.cpp
        Notices.cpp
    PUBLIC tenon_runtime
    PRIVATE tenon_shaders ${CMAKE_DL_LIBS})

# The notices of what is compiled into the engine's own libraries. The packages may be absent where a game is exported.
set(notices ${CMAKE_LIBRARY_OUTPUT_DIRECTORY}/notices)
configure_file(${PROJECT_SOURCE_DIR}/LICENSE ${notices}/Tenon.txt COPYONLY)
foreach(package libcli11-dev libglm-dev libstb-dev libvulkan-dev nlohmann-json3-dev)
    if(EXISTS /usr/share/doc/${package}/copyright)
        configure_file(/usr/share/doc/${package}/copyright ${notices}/${package}.txt COPYONLY)
    else()
        message(STATUS "Exported games will lack the licence notice of ${package}")
    endif()
endforeach()
if(TENON_INSTALL)
    install(DIRECTORY ${notices} DESTINATION ${TENON_ENGINE_DIR})
endif()
