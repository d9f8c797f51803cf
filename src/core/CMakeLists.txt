find_package(fmt REQUIRED GLOBAL)
find_package(glm REQUIRED)
find_package(TBB REQUIRED)

tenon_add_module(core SHARED
    SOURCES
        Diagnostics.cpp Error.cpp Files.cpp Ids.cpp Jobs.cpp Log.cpp Matrix.cpp Numbers.cpp Profiler.cpp Quat.cpp
        Progress.cpp SignalStackPosix.cpp Spelling.cpp SystemPosix.cpp VirtualMemory.cpp
    PUBLIC fmt::fmt
    PRIVATE glm::glm TBB::tbb ${CMAKE_DL_LIBS})
