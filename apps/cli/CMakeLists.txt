find_package(CLI11 REQUIRED)

add_executable(tenon Main.cpp PlayFlags.cpp SceneCommands.cpp TypeListing.cpp)
target_link_libraries(tenon PRIVATE tenon_runtime CLI11::CLI11)
# The parser is large, and runs once.
set_source_files_properties(Main.cpp PlayFlags.cpp PROPERTIES COMPILE_OPTIONS "-O0;-g0")
set_source_files_properties(Main.cpp PROPERTIES COMPILE_DEFINITIONS TENON_VERSION="${PROJECT_VERSION}")
