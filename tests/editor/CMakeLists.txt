find_package(Qt6 REQUIRED COMPONENTS Test)

tenon_add_tests(editor
    SOURCES ConflictTests.cpp EditorTest.cpp JobTests.cpp PanelTests.cpp SurvivalTests.cpp
    LIBRARIES gpu_test_support Qt6::Test tenon_editor)
set_target_properties(editor_tests PROPERTIES UNITY_BUILD ON)
target_compile_definitions(editor_tests PRIVATE TENON_BUILD_DIR="${PROJECT_BINARY_DIR}")
add_dependencies(editor_tests tenon)
