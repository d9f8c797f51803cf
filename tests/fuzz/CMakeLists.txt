add_library(fuzz_targets OBJECT
    CacheTarget.cpp DocumentTargets.cpp MergeTarget.cpp MessageTarget.cpp ReplayTarget.cpp Targets.cpp)
target_compile_definitions(fuzz_targets PRIVATE TENON_FUZZ_DIR="${CMAKE_CURRENT_SOURCE_DIR}")
target_link_libraries(fuzz_targets PUBLIC tenon_asset_tools tenon_protocol tenon_replay_text tenon_scene)

if(TENON_SANITIZE MATCHES fuzzer)
    add_executable(tenon_fuzz FuzzerMain.cpp)
    target_link_libraries(tenon_fuzz PRIVATE fuzz_targets tenon_asset_tools tenon_replay_text)
    target_link_options(tenon_fuzz PRIVATE -fsanitize=fuzzer)
else()
    tenon_add_tests(fuzz SANITIZED
        SOURCES KnownInputTests.cpp
        LIBRARIES fuzz_targets tenon_asset_tools tenon_replay_text)
endif()
