#include "Channel.h"

#include <tenon/core/Error.h>

#include <cstring>
#include <poll.h>
#include <sys/socket.h>
#include <utility>

namespace tenon::protocol
{
namespace
{

constexpr std::size_t MaxMessageBytes = std::size_t{2} << 30U;

} // namespace

std::uint64_t Channel::PostBytes(std::string bytes)
{
    if (bytes.size() > MaxMessageBytes)
        throw Error("a message between the editor and its host is over the limit of 2 GiB");
    const Header header{.size = static_cast<std::uint32_t>(bytes.size() - sizeof(Header))};
    std::memcpy(bytes.data(), &header, sizeof header);
    _queuedBytes += bytes.size();
    _queue.push_back(std::move(bytes));
    return _firstNumber + _queue.size() - 1;
}

bool Channel::Withdraw(std::uint64_t number)
{
    if (number < _firstNumber + (_sentBytes > 0 ? 1 : 0))
        return false;
    _queuedBytes -= std::exchange(_queue[number - _firstNumber], {}).size();
    return true;
}

void Channel::Flush()
{
    for (; !_queue.empty(); _queue.pop_front(), ++_firstNumber, _sentBytes = 0)
        for (const std::string& bytes = _queue.front(); _sentBytes < bytes.size();)
        {
            const std::size_t left = bytes.size() - _sentBytes;
            const ssize_t sent = send(_socket, bytes.data() + _sentBytes, left, MSG_DONTWAIT | MSG_NOSIGNAL);
            if (sent < 0 && (errno == EAGAIN || errno == EINTR))
                return;
            // What nobody will read counts as sent.
            const std::size_t done = sent < 0 ? left : static_cast<std::size_t>(sent);
            _sentBytes += done;
            _queuedBytes -= done;
        }
}

bool Channel::Receive(std::size_t mostBytes)
{
    if (_takenBytes > 0)
        _received.substr(std::exchange(_takenBytes, 0)).swap(_received);
    std::array<char, 64 << 10> chunk;
    for (const std::size_t end = _received.size() + mostBytes; _received.size() < end;)
    {
        const ssize_t count = recv(_socket, chunk.data(), chunk.size(), MSG_DONTWAIT);
        if (count <= 0)
            return count < 0 && (errno == EAGAIN || errno == EINTR);
        _received.append(chunk.data(), static_cast<std::size_t>(count));
    }
    return true;
}

std::optional<std::string_view> Channel::TakeBytes()
{
    const std::string_view left = std::string_view(_received).substr(_takenBytes);
    Header header;
    if (left.size() < sizeof header)
        return std::nullopt;
    std::memcpy(&header, left.data(), sizeof header);
    if (header.mark != Header::Mark || header.size > MaxMessageBytes)
        throw Error("a message is damaged");
    const std::size_t size = sizeof header + header.size;
    if (left.size() < size)
    {
        _received.reserve(_takenBytes + size);
        return std::nullopt;
    }
    _takenBytes += size;
    return left.substr(sizeof header, header.size);
}

void Channel::Wait(std::chrono::nanoseconds limit, bool toWrite) const
{
    constexpr std::int64_t Second = 1'000'000'000;
    const std::int64_t length = std::max<std::int64_t>(limit.count(), 0);
    const timespec timeout{length / Second, length % Second};
    pollfd watched{_socket, static_cast<short>(toWrite ? POLLIN | POLLOUT : POLLIN), 0};
    ppoll(&watched, 1, &timeout, nullptr);
}

} // namespace tenon::protocol
