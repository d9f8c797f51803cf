find_package(CLI11 REQUIRED)

# What `tenon run` shares with exported games, and with programs that have a main of their own.
tenon_add_module(player SHARED
    SOURCES Application.cpp ExitStatus.cpp PlayFlags.cpp
    PUBLIC tenon_runtime CLI11::CLI11)

add_executable(tenon
    BuiltInFacts.cpp GitSetup.cpp Main.cpp MergeCommands.cpp SceneCommands.cpp TestCommand.cpp TypeListing.cpp)
target_link_libraries(tenon PRIVATE tenon_player tenon_export)
tenon_batch_sources(tenon)
add_dependencies(tenon tenon_testing)
tenon_install(tenon bin)
# The parser is large, and runs once.
set_source_files_properties(Application.cpp Main.cpp PlayFlags.cpp PROPERTIES COMPILE_OPTIONS "-O0;-g0")
set_source_files_properties(Main.cpp PROPERTIES COMPILE_DEFINITIONS TENON_VERSION="${PROJECT_VERSION}")
