find_package(fmt REQUIRED GLOBAL)
find_package(glm REQUIRED)
find_package(TBB REQUIRED)

tenon_add_module(core SHARED
    SOURCES
        CacheFiles.cpp ConflictMarkers.cpp Diagnostics.cpp Error.cpp Files.cpp Ids.cpp Jobs.cpp Log.cpp Matrix.cpp
        Numbers.cpp Paths.cpp Profiler.cpp Progress.cpp Quat.cpp SignalStackPosix.cpp Spelling.cpp SystemPosix.cpp
        VirtualMemory.cpp
    PUBLIC fmt::fmt
    PRIVATE glm::glm TBB::tbb ${CMAKE_DL_LIBS})
