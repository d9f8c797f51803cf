# It knows no test framework, so the engine builds without one.
tenon_add_module(testing SHARED
    SOURCES GameLog.cpp TestGame.cpp
    PRIVATE tenon_runtime tenon_vulkan)
