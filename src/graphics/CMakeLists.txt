add_subdirectory(packet)

tenon_add_module(graphics SHARED
    SOURCES Camera.cpp FrameBuilder.cpp Light.cpp MeshRenderer.cpp
    PUBLIC tenon_scene tenon_frame_packet)
