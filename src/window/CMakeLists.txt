find_package(SDL2 REQUIRED GLOBAL)

tenon_add_module(window STATIC
    SOURCES SdlGamepads.cpp SdlInput.cpp
    ALONE Window.cpp
    PUBLIC tenon_vulkan
    PRIVATE SDL2::SDL2)
