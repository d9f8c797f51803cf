find_package(hwy REQUIRED)

add_library(scene_test_support OBJECT SceneTest.cpp)
target_include_directories(scene_test_support PUBLIC .)
target_link_libraries(scene_test_support PUBLIC test_support tenon_graphics tenon_input)
target_precompile_headers(scene_test_support REUSE_FROM test_support)

tenon_add_tests(scene SANITIZED
    SOURCES
        ComponentTests.cpp CoroutineTests.cpp FrameTests.cpp LifecycleModelTests.cpp LifetimeTests.cpp ParallelTests.cpp
        MistakeTests.cpp RebuildTests.cpp ScenePatchTests.cpp
        PrefabSaveTests.cpp PrefabTests.cpp RandomTests.cpp ReflectionTests.cpp SaveTests.cpp TransformTests.cpp
    LIBRARIES scene_test_support hwy::hwy)
