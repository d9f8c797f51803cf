find_package(nlohmann_json REQUIRED)
find_package(ZLIB REQUIRED)

tenon_add_tests(runtime
    SOURCES AssetReloadTests.cpp ScriptReloadTests.cpp ../animation/Arm.cpp ../assets/GltfFile.cpp
        ../assets/PictureFiles.cpp ../graphics/PictureTest.cpp
    LIBRARIES gpu_test_support nlohmann_json::nlohmann_json PkgConfig::stb tenon_runtime tenon_vulkan ZLIB::ZLIB)
target_include_directories(runtime_tests PRIVATE ../animation ../assets ../graphics ../scene)
set_source_files_properties(ScriptReloadTests.cpp PROPERTIES
    COMPILE_DEFINITIONS TENON_BUILD_DIR="${PROJECT_BINARY_DIR}")
