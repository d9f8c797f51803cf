tenon_add_module(input SHARED
    SOURCES Cursor.cpp Devices.cpp Input.cpp InputSettings.cpp InputSystem.cpp NamedInput.cpp
    PUBLIC tenon_scene)
tenon_precompile_system_headers(tenon_input)
