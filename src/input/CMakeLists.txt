tenon_add_module(input SHARED SOURCES Input.cpp PUBLIC tenon_scene)
