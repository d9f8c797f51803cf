find_package(fmt REQUIRED GLOBAL)
find_package(glm REQUIRED)

tenon_add_module(core SHARED
    SOURCES Diagnostics.cpp Error.cpp Files.cpp Ids.cpp Log.cpp Matrix.cpp Numbers.cpp Quat.cpp Spelling.cpp
    PUBLIC fmt::fmt
    PRIVATE glm::glm)
