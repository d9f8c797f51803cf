find_package(nlohmann_json REQUIRED)

add_library(animation_test_support OBJECT Arm.cpp ../assets/GltfFile.cpp)
target_include_directories(animation_test_support PUBLIC ../assets ../graphics)
target_link_libraries(animation_test_support PUBLIC test_support tenon_animation nlohmann_json::nlohmann_json)
target_precompile_headers(animation_test_support REUSE_FROM test_support)

tenon_add_tests(animation SANITIZED
    SOURCES BoneTests.cpp ClipTests.cpp GraphTests.cpp ReloadTests.cpp
    LIBRARIES animation_test_support scene_test_support)
tenon_add_tests(animation_picture
    SOURCES SkinPictureTests.cpp ../graphics/PictureTest.cpp
    LIBRARIES animation_test_support gpu_test_support tenon_vulkan)
tenon_add_tests(crowd SOURCES CrowdTests.cpp LIBRARIES allocation_counter animation_test_support scene_test_support)
