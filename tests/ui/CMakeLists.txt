tenon_add_tests(ui SANITIZED SOURCES ButtonTests.cpp LayoutTests.cpp LIBRARIES scene_test_support tenon_ui)
tenon_add_tests(ui_picture
    SOURCES UIPictureTests.cpp ../graphics/PictureTest.cpp
    LIBRARIES scene_test_support gpu_test_support tenon_ui tenon_vulkan)
foreach(target ui_tests ui_picture_tests)
    target_include_directories(${target} PRIVATE ../graphics)
endforeach()
