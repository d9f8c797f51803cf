tenon_add_module(input SHARED
    SOURCES Cursor.cpp Devices.cpp Input.cpp InputSettings.cpp InputSystem.cpp NamedInput.cpp
    PUBLIC tenon_scene)
