find_package(PkgConfig REQUIRED)
pkg_check_modules(openal REQUIRED IMPORTED_TARGET GLOBAL openal)

tenon_add_module(audio SHARED
    SOURCES AudioListener.cpp AudioSource.cpp Hearing.cpp Mixer.cpp QuietErrorsPosix.cpp SoundDevice.cpp Voices.cpp
    PUBLIC tenon_scene tenon_assets
    PRIVATE tenon_graphics PkgConfig::openal)
# Loading this library is what registers its components.
target_link_options(tenon_audio INTERFACE LINKER:--no-as-needed)
