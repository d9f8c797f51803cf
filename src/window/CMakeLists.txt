find_package(SDL2 REQUIRED GLOBAL)

tenon_add_module(window STATIC
    SOURCES Window.cpp SdlGamepads.cpp SdlInput.cpp
    PUBLIC tenon_vulkan
    PRIVATE SDL2::SDL2)
