add_library(gpu_test_support STATIC support/GpuTest.cpp support/Packets.cpp support/VirtualDisplay.cpp)
target_include_directories(gpu_test_support PUBLIC support)
target_link_libraries(gpu_test_support PUBLIC test_support tenon_assets tenon_frame_packet)
target_precompile_headers(gpu_test_support REUSE_FROM test_support)

tenon_add_tests(vulkan
    SOURCES DeviceTests.cpp RasterTests.cpp ShadingTests.cpp
    LIBRARIES gpu_test_support tenon_vulkan Vulkan::Vulkan)
