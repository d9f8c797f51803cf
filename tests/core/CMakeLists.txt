tenon_add_tests(core SANITIZED SOURCES MathTests.cpp TextTests.cpp FilesTests.cpp ProfilerTests.cpp)
