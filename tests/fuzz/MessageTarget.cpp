#include "Targets.h"

#include "Encoding.h"

#include <tenon/core/Error.h>

namespace tenon::fuzz
{
namespace
{

template <class Message>
std::string Encoded(const Message& message)
{
    std::string bytes;
    protocol::Encode(message, bytes);
    return bytes;
}

template <class Message>
bool Read(std::string_view input)
{
    Message message;
    try
    {
        protocol::Decode(input, message);
    }
    catch (const Error&)
    {
        return false;
    }
    const std::string bytes = Encoded(message);
    protocol::Decode(bytes, message);
    Promise(Encoded(message) == bytes, "a message that is read can be sent on");
    return true;
}

template <class... Kinds>
void AddOneOfEach(const std::variant<Kinds...>& /*kinds*/, std::vector<std::string>& seeds)
{
    (seeds.push_back(Encoded(std::variant<Kinds...>(Kinds()))), ...);
}

} // namespace

bool ReadMessage(std::string_view input)
{
    const bool isForHost = Read<protocol::ToHost>(input);
    return Read<protocol::FromHost>(input) || isForHost;
}

std::vector<std::string> MakeMessages()
{
    std::vector<std::string> seeds;
    AddOneOfEach(protocol::ToHost(), seeds);
    AddOneOfEach(protocol::FromHost(), seeds);
    seeds.push_back(Encoded<protocol::ToHost>(protocol::ViewInput{{}, {KeyEvent(), MouseMoveEvent()}}));
    return seeds;
}

} // namespace tenon::fuzz
