find_package(Python3 REQUIRED COMPONENTS Interpreter)

foreach(suite link listing reference tutorial)
    add_test(NAME Docs.${suite} COMMAND Python3::Interpreter -B ${CMAKE_CURRENT_SOURCE_DIR}/${suite}_tests.py)
    set_tests_properties(Docs.${suite} PROPERTIES LABELS docs TIMEOUT 600 ENVIRONMENT
        "TENON_BUILD_DIR=${PROJECT_BINARY_DIR};CXX=${CMAKE_CXX_COMPILER}")
endforeach()
