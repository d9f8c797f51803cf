find_package(X11 REQUIRED)

tenon_add_tests(window
    SOURCES WindowTests.cpp XClient.cpp
    LIBRARIES allocation_counter driver_spy gpu_test_support tenon_window X11::X11)
tenon_add_tests(gamepad SOURCES GamepadTests.cpp LIBRARIES tenon_window SDL2::SDL2)
