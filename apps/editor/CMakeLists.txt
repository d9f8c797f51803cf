find_package(Qt6 6.4 REQUIRED GLOBAL COMPONENTS Svg Widgets)

# It links no module that could load a script or Vulkan.
tenon_add_module(editor STATIC
    SOURCES
        animator/AnimatorPanel.cpp animator/GraphInput.cpp animator/GraphView.cpp
        common/Dragged.cpp common/Icons.cpp common/Picker.cpp common/Theme.cpp common/Widgets.cpp
        hierarchy/HierarchyInput.cpp hierarchy/HierarchyRows.cpp hierarchy/HierarchyView.cpp
        inspector/ComponentForm.cpp inspector/ComponentSection.cpp inspector/FieldList.cpp inspector/FileForms.cpp
        inspector/FileInspector.cpp inspector/Form.cpp inspector/InspectorPanel.cpp inspector/LinkControls.cpp
        inspector/NumberControls.cpp inspector/ObjectInspector.cpp inspector/PlainControls.cpp
        panels/ConflictPanel.cpp panels/ConsolePanel.cpp panels/ProfilerPanel.cpp panels/ProjectPanel.cpp
        session/Commands.cpp session/ConsoleLog.cpp session/HostLink.cpp session/Hosts.cpp session/Preferences.cpp
        session/Previews.cpp session/Session.cpp session/SessionFiles.cpp session/SessionPlay.cpp
        views/Compass.cpp views/GameView.cpp views/Gizmo.cpp views/GizmoDrag.cpp views/KeyCodes.cpp
        views/PictureView.cpp views/SceneView.cpp
        window/Dialogs.cpp window/EditorWindow.cpp window/NoticeBar.cpp window/WindowMenus.cpp window/WindowPanels.cpp
    PUBLIC tenon_authoring tenon_project Qt6::Widgets
    PRIVATE Qt6::Svg)
target_compile_definitions(tenon_editor PUBLIC QT_NO_KEYWORDS)
# Its time goes in Qt and in the modules below it, so it is compiled for speed of building.
target_compile_options(tenon_editor PRIVATE -Og -g1)
tenon_precompile_system_headers(tenon_editor <QtWidgets/QtWidgets> <fmt/format.h> <pugixml.hpp> <thread> <unordered_set>)

add_executable(tenon-editor Main.cpp)
target_link_libraries(tenon-editor PRIVATE tenon_editor)
set_target_properties(tenon-editor PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_LIBRARY_OUTPUT_DIRECTORY})
tenon_install(tenon-editor ${TENON_ENGINE_DIR})
add_dependencies(tenon-editor tenon-host)
add_dependencies(tenon tenon-editor)
