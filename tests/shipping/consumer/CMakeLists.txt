# Someone else's project. It is no part of Tenon's build: package_tests.py builds a copy.
cmake_minimum_required(VERSION 3.25)
project(Consumer LANGUAGES CXX)

if(TENON_URL)
    include(FetchContent)
    FetchContent_Declare(Tenon GIT_REPOSITORY ${TENON_URL} GIT_TAG main)
    FetchContent_MakeAvailable(Tenon)
else()
    find_package(Tenon 0.1 REQUIRED COMPONENTS ObjectModel Engine Testing)
endif()

add_executable(object_model ObjectModel.cpp)
target_link_libraries(object_model PRIVATE Tenon::ObjectModel)

if(NOT TENON_OBJECT_MODEL_ONLY)
    add_executable(engine Engine.cpp)
    target_link_libraries(engine PRIVATE Tenon::Engine)
    add_executable(testing Testing.cpp)
    target_link_libraries(testing PRIVATE Tenon::Testing)
endif()
