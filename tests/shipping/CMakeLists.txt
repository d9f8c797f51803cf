find_package(Python3 REQUIRED COMPONENTS Interpreter)

foreach(suite project export package sample)
    add_test(NAME Shipping.${suite} COMMAND Python3::Interpreter -B ${CMAKE_CURRENT_SOURCE_DIR}/${suite}_tests.py)
    set_tests_properties(Shipping.${suite} PROPERTIES
        LABELS shipping TIMEOUT 900 ENVIRONMENT TENON_BUILD_DIR=${PROJECT_BINARY_DIR})
endforeach()
