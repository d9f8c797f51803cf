add_executable(tenon-host
    EditorLink.cpp Host.cpp HostLog.cpp MainPosix.cpp Previews.cpp SchemaBuilder.cpp ScriptLibraries.cpp Stage.cpp
    live/LiveEdits.cpp live/LiveReports.cpp live/LiveXml.cpp live/ObjectIndex.cpp
    views/EditorCamera.cpp views/Grid.cpp views/Guides.cpp views/Outline.cpp views/PacketComparison.cpp
    views/Picking.cpp views/SceneView.cpp views/Shapes.cpp views/Views.cpp)
target_include_directories(tenon-host PRIVATE .)
target_link_libraries(tenon-host PRIVATE tenon_protocol tenon_runtime tenon_vulkan)
tenon_batch_sources(tenon-host)
set_target_properties(tenon-host PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_LIBRARY_OUTPUT_DIRECTORY})
tenon_install(tenon-host ${TENON_ENGINE_DIR})
