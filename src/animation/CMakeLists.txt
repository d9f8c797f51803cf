tenon_add_module(animation SHARED
    SOURCES
        AnimationSystem.cpp Animator.cpp AnimatorFields.cpp Bones.cpp Puppet.cpp SceneInspection.cpp
        graph/Events.cpp graph/Graph.cpp graph/Playback.cpp poses/BoundClip.cpp poses/Rig.cpp
    PUBLIC tenon_scene tenon_graphics)
# Loading this library is what registers its component.
target_link_options(tenon_animation INTERFACE LINKER:--no-as-needed)
