set(TENON_ENTT_INCLUDE_DIR "" CACHE PATH "Where EnTT's headers are; without them its column is missing")

# Built as a game's scripts are, and loaded at run time, so that Tenon pays for the library boundary.
add_library(bench_scripts MODULE peers/TenonPeer.cpp)
target_include_directories(bench_scripts PRIVATE .)
target_compile_options(bench_scripts PRIVATE -fvisibility=hidden $<$<CXX_COMPILER_ID:GNU>:-fno-gnu-unique>)
target_link_libraries(bench_scripts PRIVATE tenon_scene)

add_executable(tenon_bench
    AnimationBench.cpp Chart.cpp CullingBench.cpp FileBench.cpp FrameBench.cpp LoadBench.cpp Main.cpp Measure.cpp
    MemoryBench.cpp ParticleBench.cpp PhysicsBench.cpp PrefabBench.cpp ReloadBench.cpp Scenario.cpp ThreadBench.cpp
    WorkloadBench.cpp
    peers/ClassicPeer.cpp peers/EnttPeer.cpp peers/LimitPeer.cpp peers/PlainBullet.cpp peers/PlainGraphics.cpp
    peers/TenonLibrary.cpp)
target_include_directories(tenon_bench PRIVATE .)
target_link_libraries(tenon_bench PRIVATE PkgConfig::Bullet tenon_runtime tenon_vulkan ${CMAKE_DL_LIBS})
add_dependencies(tenon_bench bench_scripts tenon)

# The peers get every help from the compiler; Tenon keeps the -O2 that it ships with.
set_source_files_properties(peers/ClassicPeer.cpp peers/EnttPeer.cpp peers/LimitPeer.cpp peers/PlainGraphics.cpp
    PROPERTIES COMPILE_OPTIONS -O3)
set_source_files_properties(peers/TenonLibrary.cpp PROPERTIES
    COMPILE_DEFINITIONS TENON_BENCH_SCRIPTS="$<TARGET_FILE:bench_scripts>")
set_source_files_properties(AnimationBench.cpp FrameBench.cpp PROPERTIES
    COMPILE_DEFINITIONS TENON_GALLERY="${PROJECT_SOURCE_DIR}/samples/gallery")
set_source_files_properties(ReloadBench.cpp PROPERTIES COMPILE_DEFINITIONS TENON_COMMAND="$<TARGET_FILE:tenon>")
if(TENON_ENTT_INCLUDE_DIR)
    set_property(SOURCE peers/EnttPeer.cpp APPEND PROPERTY COMPILE_OPTIONS -isystem ${TENON_ENTT_INCLUDE_DIR})
endif()

add_test(NAME Bench.EveryPeerComputesTheSameWorld COMMAND tenon_bench --objects 1000)

if(TENON_EDITOR)
    find_package(Qt6 REQUIRED COMPONENTS Test)
    add_executable(tenon_editor_bench EditorBench.cpp)
    target_compile_options(tenon_editor_bench PRIVATE -O0)
    target_link_libraries(tenon_editor_bench PRIVATE Qt6::Test tenon_editor)
    add_dependencies(tenon_bench tenon_editor_bench)
endif()
