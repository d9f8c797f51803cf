tenon_add_tests(testing
    SOURCES TestGameTests.cpp
    LIBRARIES gpu_test_support tenon_testing tenon_runtime PkgConfig::stb)
