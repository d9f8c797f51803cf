find_package(X11 REQUIRED)

tenon_add_tests(window
    SOURCES WindowTests.cpp CountAllocations.cpp XClient.cpp
    LIBRARIES gpu_test_support tenon_window X11::X11)
