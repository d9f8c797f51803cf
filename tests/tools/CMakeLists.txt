find_package(Python3 REQUIRED COMPONENTS Interpreter)

foreach(suite dev lint)
    add_test(NAME Tools.${suite} COMMAND Python3::Interpreter -B ${CMAKE_CURRENT_SOURCE_DIR}/${suite}_tests.py)
    set_tests_properties(Tools.${suite} PROPERTIES LABELS tools)
endforeach()
