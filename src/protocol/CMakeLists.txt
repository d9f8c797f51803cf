tenon_add_module(protocol STATIC
    SOURCES ChannelPosix.cpp Encoding.cpp LogLimiter.cpp SharedPixelsPosix.cpp
    ALONE HostProcessPosix.cpp
    PUBLIC tenon_core)
