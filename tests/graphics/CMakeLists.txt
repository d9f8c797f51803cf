find_package(hwy REQUIRED)

tenon_add_tests(graphics SANITIZED
    SOURCES
        AssetChangeTests.cpp BillboardTests.cpp CameraTests.cpp LightTests.cpp MeshRendererTests.cpp ParticleTests.cpp
        TerrainTests.cpp
    LIBRARIES scene_test_support hwy::hwy)
tenon_add_tests(picture
    SOURCES LightPictureTests.cpp MeshPictureTests.cpp PictureTest.cpp ScenePictureTests.cpp
    LIBRARIES scene_test_support gpu_test_support tenon_vulkan)
tenon_add_tests(steady_frame SOURCES SteadyFrameTests.cpp LIBRARIES allocation_counter scene_test_support)
