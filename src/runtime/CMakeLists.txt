find_package(nlohmann_json REQUIRED)

tenon_add_module(runtime SHARED
    SOURCES Game.cpp Player.cpp ProcessPosix.cpp ProfileReport.cpp
    PUBLIC tenon_audio tenon_graphics tenon_input tenon_physics tenon_project tenon_ui
    PRIVATE tenon_vulkan tenon_window nlohmann_json::nlohmann_json ${CMAKE_DL_LIBS})
