find_package(nlohmann_json REQUIRED)

tenon_add_tests(host
    SOURCES EditTests.cpp FaultTests.cpp HostTest.cpp PlayTests.cpp ProtocolTests.cpp SceneViewTests.cpp
    LIBRARIES gpu_test_support nlohmann_json::nlohmann_json tenon_project tenon_protocol)
add_dependencies(host_tests tenon-host)
set_source_files_properties(HostTest.cpp PROPERTIES COMPILE_DEFINITIONS TENON_BUILD_DIR="${PROJECT_BINARY_DIR}")
