find_package(nlohmann_json REQUIRED)

# GCC's own backtrace library and demangler, which need no heap. Its header is copied out of GCC's private folder,
# where no other compiler may look.
find_program(TENON_GCC g++ REQUIRED)
execute_process(COMMAND ${TENON_GCC} -print-file-name= OUTPUT_VARIABLE gcc_folder OUTPUT_STRIP_TRAILING_WHITESPACE)
find_file(TENON_BACKTRACE_HEADER backtrace.h HINTS ${gcc_folder}/include REQUIRED)
find_library(TENON_BACKTRACE_LIBRARY NAMES libbacktrace.a backtrace HINTS ${gcc_folder} REQUIRED)
configure_file(${TENON_BACKTRACE_HEADER} system/backtrace.h COPYONLY)

# All that the probe needs, so that it starts quickly.
tenon_add_module(process STATIC
    SOURCES ProcessPosix.cpp crash/BacktracePosix.cpp crash/CallSitesPosix.cpp crash/CrashPosix.cpp crash/LimitsLinux.cpp
    PUBLIC tenon_scene
    PRIVATE ${TENON_BACKTRACE_LIBRARY} ${CMAKE_DL_LIBS} -lstdc++ -lsupc++)
target_include_directories(tenon_process SYSTEM PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/system)

add_executable(tenon-probe reload/ProbeMain.cpp)
target_link_libraries(tenon-probe PRIVATE tenon_process)
set_target_properties(tenon-probe PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_LIBRARY_OUTPUT_DIRECTORY})
tenon_install(tenon-probe ${TENON_ENGINE_DIR})

# Apart, so that it can be fuzzed without the rest.
tenon_add_module(replay_text OBJECT SOURCES replay/ReplayText.cpp PUBLIC tenon_reflect)

tenon_add_module(runtime SHARED
    SOURCES
        Game.cpp Player.cpp ProfileReport.cpp
        reload/HotReload.cpp reload/ScriptSwap.cpp
        replay/Recorder.cpp replay/Replay.cpp replay/StateHash.cpp
    PUBLIC tenon_animation tenon_audio tenon_graphics tenon_input tenon_physics tenon_project tenon_ui
    PRIVATE $<LINK_LIBRARY:WHOLE_ARCHIVE,tenon_process> tenon_replay_text tenon_vulkan tenon_window
        nlohmann_json::nlohmann_json)
add_dependencies(tenon_runtime tenon-probe)
