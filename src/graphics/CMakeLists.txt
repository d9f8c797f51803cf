add_subdirectory(packet)

tenon_add_module(graphics SHARED
    SOURCES Camera.cpp FrameBuilder.cpp Light.cpp MeshRenderer.cpp
    PUBLIC tenon_scene tenon_frame_packet)
# Loading this library is what registers its components, so it must stay even if a program calls nothing in it.
target_link_options(tenon_graphics INTERFACE LINKER:--no-as-needed)
