tenon_add_module(input SHARED
    SOURCES Cursor.cpp Devices.cpp Input.cpp InputSettings.cpp InputSystem.cpp NamedInput.cpp
    PUBLIC tenon_scene)
target_precompile_headers(tenon_input PRIVATE
    <algorithm> <atomic> <chrono> <cmath> <deque> <filesystem> <fmt/core.h> <functional> <map> <memory> <mutex>
    <optional> <queue> <set> <span> <unordered_map> <variant>)
