find_package(nlohmann_json REQUIRED)

tenon_add_tests(cli
    SOURCES AssetCommandTests.cpp CliTest.cpp CrashTests.cpp FileFaultTests.cpp LimitTests.cpp MergeCommandTests.cpp
        PlayTests.cpp ReplayTests.cpp SceneCommandTests.cpp SpellingTests.cpp WatchTests.cpp
    LIBRARIES gpu_test_support nlohmann_json::nlohmann_json PkgConfig::stb pugixml::pugixml)
add_dependencies(cli_tests tenon)
set_source_files_properties(CliTest.cpp PROPERTIES COMPILE_DEFINITIONS TENON_BUILD_DIR="${PROJECT_BINARY_DIR}")
