tenon_add_module(protocol STATIC
    SOURCES ChannelPosix.cpp Encoding.cpp HostProcessPosix.cpp LogLimiter.cpp SharedPixelsPosix.cpp
    PUBLIC tenon_core)
