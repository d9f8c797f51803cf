# What an export copies as `game`. It links no module, since it is what finds them.
add_executable(tenon-game LauncherPosix.cpp)
target_include_directories(tenon-game PRIVATE ${PROJECT_SOURCE_DIR}/src/core)
target_link_libraries(tenon-game PRIVATE ${CMAKE_DL_LIBS})
set_target_properties(tenon-game PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_LIBRARY_OUTPUT_DIRECTORY})
add_dependencies(tenon tenon-game)
if(TENON_INSTALL)
    install(TARGETS tenon-game DESTINATION ${TENON_ENGINE_DIR})
endif()
