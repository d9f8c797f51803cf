add_library(gpu_test_support STATIC support/GpuTest.cpp support/Packets.cpp support/VirtualDisplay.cpp)
target_include_directories(gpu_test_support PUBLIC support)
target_link_libraries(gpu_test_support PUBLIC test_support tenon_assets tenon_frame_packet)
target_precompile_headers(gpu_test_support REUSE_FROM test_support)

# Replaces some of Vulkan's functions for the program alone, so only the suites that spy link it.
add_library(driver_spy OBJECT support/DriverSpy.cpp)
target_compile_options(driver_spy PRIVATE -fvisibility=hidden)
target_link_libraries(driver_spy PUBLIC Vulkan::Vulkan ${CMAKE_DL_LIBS})

tenon_add_tests(vulkan
    SOURCES
        BadPacketTests.cpp DeviceTests.cpp DisplacementTests.cpp LightTests.cpp MaterialTests.cpp PictureTests.cpp
        RasterTests.cpp ShadingTests.cpp ShadowTests.cpp SkyTests.cpp SpriteTests.cpp TerrainTests.cpp UploadTests.cpp
        UserShaderTests.cpp ViewTests.cpp
    LIBRARIES driver_spy gpu_test_support tenon_shaders tenon_vulkan)
