#pragma once

#include "Encoding.h"

#include <chrono>
#include <deque>

namespace tenon::protocol
{

/// Whether it needs the scene that was sent before it, which therefore cannot give way to a newer one.
inline bool AsksAboutScene(const ToHost& message)
{
    return std::holds_alternative<Ping>(message) || std::holds_alternative<Pick>(message) ||
           std::holds_alternative<FrameObjects>(message) || std::holds_alternative<CopyObjects>(message) ||
           std::holds_alternative<DuplicateObjects>(message);
}

/// One end of a stream of messages, over a socket that it does not own. Only Wait blocks. Sending and receiving share
/// nothing, so each may have its own thread.
class Channel
{
public:
    explicit Channel(int socket) : _socket(socket) {}

    /// Queues it, and returns its number.
    template <class Message>
    std::uint64_t Post(const Message& message)
    {
        std::string bytes(sizeof(Header), '\0');
        Encode(message, bytes);
        return PostBytes(std::move(bytes));
    }

    /// False if it has begun to go.
    bool Withdraw(std::uint64_t number);
    /// Writes what the socket takes.
    void Flush();
    std::size_t GetQueuedBytes() const { return _queuedBytes; }

    /// Reads up to about that much of what has arrived. False once the other end has closed.
    bool Receive(std::size_t mostBytes);

    /// The next whole one that was received. Throws an Error at anything that is no message.
    template <class Message>
    std::optional<Message> Take()
    {
        std::optional<Message> message;
        if (const std::optional<std::string_view> bytes = TakeBytes())
            Decode(*bytes, message.emplace());
        return message;
    }

    /// Until something arrives, or if `toWrite` until there is room.
    void Wait(std::chrono::nanoseconds limit, bool toWrite) const;

private:
    struct Header
    {
        static constexpr std::uint32_t Mark = 0x6e6f6e54;

        std::uint32_t mark = Mark;
        std::uint32_t size = 0;
    };

    std::uint64_t PostBytes(std::string bytes);
    std::optional<std::string_view> TakeBytes();

    int _socket;
    std::deque<std::string> _queue;
    /// The number of the queue's first, and how much of it has gone.
    std::uint64_t _firstNumber = 0;
    std::size_t _sentBytes = 0;
    std::size_t _queuedBytes = 0;
    std::string _received;
    std::size_t _takenBytes = 0;
};

} // namespace tenon::protocol
