#pragma once

#include "Messages.h"

#include <chrono>
#include <filesystem>
#include <memory>
#include <span>

namespace tenon::protocol
{

struct HostLimits
{
    /// A script that does not return for this long is named, and its host ends. Engine work, and a stop in a debugger,
    /// may take longer.
    std::chrono::milliseconds patience{8000};
    /// In bytes, beyond what the host has when it has started. Zero is half of the machine's.
    std::size_t memory = 0;
};

/// A child `tenon-host`. Nothing here ever waits for it, and it ends with this object or this process.
class HostProcess
{
public:
    /// `game` is a project's folder, or a scene outside one. Throws an Error if the program cannot be started.
    HostProcess(const std::filesystem::path& game, const HostLimits& limits);
    ~HostProcess();

    /// What the host is not ready for is queued. An OpenScene that has not begun to go gives way to a newer one.
    void Send(const ToHost& message);

    /// A bounded batch of what has arrived. Call it when the descriptor is readable, and four times a second besides.
    std::vector<FromHost> Poll();
    int GetDescriptor() const;

    /// Between a Frame and its FrameTaken.
    std::span<const std::uint8_t> GetPixels(const Frame& frame) const;
    /// Since the last sign of life from the host's main loop.
    std::chrono::milliseconds GetSilence() const;
    int GetProcessId() const;

private:
    class State;
    std::unique_ptr<State> _state;
};

} // namespace tenon::protocol
